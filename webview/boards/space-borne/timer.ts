// The real-time sand timer.
import { useEffect, useRef, useState } from 'preact/hooks';

const TICK = 100;

/** Seconds that have run since `reading` last changed. It stands still while not `running`, or while the page is hidden. */
export function useTimer(window: Window, reading: string, running: boolean): number {
  const [, redraw] = useState(0);
  const timer = useRef({ reading, elapsed: 0 });
  if (timer.current.reading !== reading) timer.current = { reading, elapsed: 0 };
  useEffect(() => {
    if (!running) return undefined;
    let last = performance.now();
    const ticker = window.setInterval(() => {
      const now = performance.now();
      if (!window.document.hidden) timer.current.elapsed += Math.min(1000, now - last) / 1000;
      last = now;
      redraw(now);
    }, TICK);
    return () => window.clearInterval(ticker);
  }, [running]);
  return timer.current.elapsed;
}
