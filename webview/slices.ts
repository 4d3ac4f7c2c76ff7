// Long work in short slices, so that the page answers the pointer and the keys throughout.
import { after } from './windows';

/** In milliseconds: half a frame. */
const SLICE = 8;

/** Calls `step` until it returns false, and `rest` after each slice. Returns a way to stop. */
export function inSlices(window: Window, step: () => boolean, rest: (done: boolean) => void): () => void {
  let stop = after(window, 0, function slice(): void {
    const until = performance.now() + SLICE;
    let more = step();
    while (more && performance.now() < until) more = step();
    if (more) stop = after(window, 0, slice);
    rest(!more);
  });
  return () => stop();
}

/** Passes on the last call, and others only so often. */
export function sparingly(milliseconds: number, show: (done: boolean) => void): (done: boolean) => void {
  let due = performance.now() + milliseconds;
  return (done) => {
    if (!done && performance.now() < due) return;
    show(done);
    due = performance.now() + milliseconds;
  };
}
