import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

type Plots = typeof import('./plots');

/** Observable Plot is in the bundle, but is first run when a chart is wanted, so the playtester starts without it. */
let plots: Plots | undefined;

interface Parts {
  /** What it shows, in words. Without it, the chart only repeats the figures beside it. */
  label?: string;
  /** All that `draw` reads, as plain data: the chart is drawn again when it differs. */
  of: unknown;
  draw(plots: Plots, width: number): Element;
}

export function Chart({ label, of, draw }: Parts): VNode {
  const box = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const [loaded, setLoaded] = useState(plots);
  useLayoutEffect(() => {
    if (!loaded) {
      void import('./plots').then((module) => {
        plots = module;
        setLoaded(module);
      });
    }
    const observer = new ResizeObserver(([entry]) => setWidth(Math.floor(entry?.contentRect.width ?? 0)));
    observer.observe(box.current as Element);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (!loaded || width === 0) return;
    const chart = draw(loaded, width);
    // The page's policy forbids the style sheet that Plot puts in each chart. lab.css stands in for it.
    chart.querySelector('style')?.remove();
    chart.setAttribute('aria-hidden', 'true');
    box.current?.replaceChildren(chart);
  }, [loaded, width, JSON.stringify(of)]);
  return label ? <div ref={box} class="chart" role="img" aria-label={label} /> : <div ref={box} class="chart" />;
}
