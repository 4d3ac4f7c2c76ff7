// The report's charts, drawn by Observable Plot. Colours are CSS variables, so they follow the theme.
import { areaY, barX, dot, lineY, type Markish, plot, rectY, ruleX, ruleY, text, tickX } from '@observablehq/plot';
import { written } from '../../engine/core/script';
import type { Estimate, Report, Sweep } from '../../engine/lab/report';
import { between, type Domain, games, percent, points } from './figures';

export { heatMap } from './heat-plot';

const INK = 'var(--ink)';
const FEWEST_BARS = 9;
const DASHED = { stroke: 'currentColor', strokeDasharray: '3 3' };

/** What a row's chart is drawn against. Rows of one table share it, so that they can be compared. */
export interface Scale {
  domain: Domain;
  unit: 'percent' | 'points';
  /** A value to hold each row against, drawn as a dashed line. */
  mark?: number;
}

function strip({ domain, unit }: Scale, width: number, height: number, axis: boolean, marks: Markish[]): Element {
  const write = unit === 'percent' ? percent : points;
  const tickFormat = (value: number): string => write(value, Math.round(value * 1000) % 10 === 0 ? 0 : 1);
  return plot({
    width,
    height,
    margin: 0,
    marginLeft: 16,
    marginRight: 16,
    marginBottom: axis ? 20 : 0,
    x: {
      domain,
      axis: axis ? 'bottom' : null,
      ticks: Math.min(10, Math.max(width < 140 ? 1 : 3, width / 90)),
      tickSize: 4,
      tickFormat,
      label: null,
    },
    marks,
  });
}

/** A dot on its interval. It is hollow unless `clear`: the data cannot tell it from the scale's mark. */
export function interval(estimate: Estimate, scale: Scale, width: number, axis: boolean, clear: boolean): Element {
  const { domain, mark } = scale;
  return strip(scale, width, axis ? 48 : 26, axis, [
    ruleY([domain], { y: null, x1: '0', x2: '1', stroke: 'var(--line)' }),
    ruleX(mark === undefined ? [] : [mark], DASHED),
    ruleY([estimate], { y: null, x1: 'low', x2: 'high', stroke: INK, strokeWidth: axis ? 5 : 3 }),
    dot([estimate], { x: 'value', r: axis ? 6 : 4, stroke: INK, strokeWidth: 2, fill: clear ? INK : 'var(--ground)' }),
  ]);
}

/** The axis under a table of charts. */
export function ruler(scale: Scale, width: number): Element {
  return strip(scale, width, 21, true, []);
}

/** A share of the games, solid if they were won, with a tick where another version had it. */
export function share(value: number, won: boolean, other: number | undefined, scale: Scale, width: number): Element {
  return strip(scale, width, 26, false, [
    barX([value], { x1: 0, x2: (each) => each, insetTop: 6, insetBottom: 6, ...paintFor(won) }),
    tickX(other === undefined ? [] : [other], { stroke: 'currentColor', strokeWidth: 2, inset: 2 }),
  ]);
}

function paintFor(won: boolean): { fill: string; stroke: string } {
  return won ? { fill: INK, stroke: INK } : { fill: 'var(--other-wash)', stroke: 'var(--other)' };
}

export function lengths({ lengths: all, meanTurns }: Pick<Report, 'lengths' | 'meanTurns'>, width: number): Element {
  const turns = all.map((each) => each.turns);
  const step = Math.ceil((Math.max(...turns) - Math.min(...turns) + 1) / (width / 16));
  const bins = new Map<number, { from: number; won: number; other: number }>();
  for (const each of all) {
    const from = Math.floor(each.turns / step) * step;
    const { won = 0, other = 0 } = bins.get(from) ?? {};
    bins.set(from, { from, won: won + each.won, other: other + each.other });
  }
  const data = [...bins.values()];
  type Bin = (typeof data)[number];
  const bar = {
    x1: ({ from }: Bin) => from - 0.5,
    x2: ({ from }: Bin) => from + step - 0.5,
    insetLeft: 1.5,
    insetRight: 1.5,
    title: ({ from, won, other }: Bin) =>
      `${step > 1 ? `${from} to ${from + step - 1}` : from} turns: ${games(won + other)}, ${won} won`,
  };
  // Room for a few bars, or games that all take as long would fill the chart with one.
  const [first, last] = [Math.min(...bins.keys()), Math.max(...bins.keys()) + step - 1];
  const room = Math.max(0, (FEWEST_BARS - (last - first + 1)) / 2);
  const domain = [Math.max(0, first - room) - 0.5, last + room + 0.5];
  const wholeOnly = (value: number): string => (Number.isInteger(value) ? value.toLocaleString('en') : '');
  return plot({
    width,
    height: 220,
    marginTop: 24,
    marginBottom: 36,
    x: { domain, label: 'Turns', labelArrow: false, labelAnchor: 'center', tickFormat: wholeOnly },
    y: { label: 'Games', labelArrow: false, grid: true, ticks: 4, tickFormat: wholeOnly },
    marks: [
      rectY(
        data.filter(({ other }) => other > 0),
        { ...bar, y1: 'won', y2: ({ won, other }: Bin) => won + other, ...paintFor(false) },
      ),
      rectY(
        data.filter(({ won }) => won > 0),
        { ...bar, y1: 0, y2: 'won', ...paintFor(true) },
      ),
      ruleY([0]),
      ruleX([meanTurns], DASHED),
      text([meanTurns], { x: (mean) => mean, text: () => 'mean', frameAnchor: 'top', dy: -13 }),
    ],
  });
}

export function sweep({ path, points: tried, target }: Sweep, asWritten: Estimate, width: number): Element {
  const numeric = tried.every(({ value }) => typeof value === 'number');
  const data = tried.map(({ value, winRate }) => ({
    ...winRate,
    x: numeric ? value : written(value),
    nearest: target !== undefined && written(value) === written(target.nearest),
    title: `${written(value)}: ${percent(winRate.value, 1)} (${between(winRate, percent)})`,
  }));
  const aim = target ? [target.winRate] : [];
  // With no game won or lost, the interval is the whole scale and the rate means nothing.
  const base = asWritten.high - asWritten.low < 1 ? [asWritten.value] : [];
  return plot({
    width,
    height: 250,
    marginTop: 24,
    marginBottom: 38,
    marginLeft: 46,
    marginRight: target ? 44 : 20,
    x: {
      label: path,
      labelArrow: false,
      labelAnchor: 'center',
      insetLeft: 68,
      insetRight: 36,
      ...(numeric
        ? { ticks: data.map(({ x }) => x), tickFormat: String }
        : { type: 'point', domain: data.map(({ x }) => x) }),
    },
    y: { label: 'Win rate', labelArrow: false, grid: true, nice: true, ticks: 5, tickFormat: '.1~%', insetTop: 8 },
    marks: [
      // Only numbers have anything between them.
      numeric ? areaY(data, { x: 'x', y1: 'low', y2: 'high', sort: 'x', fill: INK, fillOpacity: 0.12 }) : null,
      numeric ? lineY(data, { x: 'x', y: 'value', sort: 'x', stroke: INK }) : null,
      ruleY(base, { stroke: 'currentColor', strokeOpacity: 0.45 }),
      text(base, {
        y: (rate) => rate,
        text: () => 'as written',
        frameAnchor: 'left',
        textAnchor: 'start',
        dx: 4,
        dy: target && target.winRate > asWritten.value ? 8 : -7,
      }),
      ruleY(aim, DASHED),
      text(aim, { y: (rate) => rate, text: () => 'target', frameAnchor: 'right', textAnchor: 'start', dx: 4 }),
      ruleX(data, { x: 'x', y1: 'low', y2: 'high', stroke: INK, strokeWidth: 2 }),
      dot(data, { x: 'x', y: 'value', r: 4.5, fill: INK, title: 'title' }),
      dot(
        data.filter(({ nearest }) => nearest),
        { x: 'x', y: 'value', r: 9, stroke: 'currentColor' },
      ),
    ],
  });
}
