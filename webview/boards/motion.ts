// Brief animation, on our own frame loop so that it can be stopped at once.
import { after, windowOf } from '../windows';

export function prefersStillness(): boolean {
  // biome-ignore lint/style/noRestrictedGlobals: the wish is the whole app's, whichever window the table is in.
  const { classList } = document.body;
  return matchMedia('(prefers-reduced-motion: reduce)').matches || classList.contains('vscode-reduce-motion');
}

/** Calls `frame` with the share of the time gone, then `done`. Returns a way to stop it. */
export function animate(on: Node, milliseconds: number, frame: (share: number) => void, done: () => void): () => void {
  const window = windowOf(on);
  const start = performance.now();
  const tick = (): void => {
    frame(Math.min(1, (performance.now() - start) / milliseconds));
    request = window.requestAnimationFrame(tick);
  };
  let request = window.requestAnimationFrame(tick);
  // A hidden page gets no frames, and the game must go on all the same.
  const stop = after(window, milliseconds, () => {
    window.cancelAnimationFrame(request);
    done();
  });
  return () => {
    window.cancelAnimationFrame(request);
    stop();
  };
}
