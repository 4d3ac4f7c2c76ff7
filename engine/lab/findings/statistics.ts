// Estimates with 95% intervals. They stay sound with few games and with rates near 0 or 1.
import { clamp, sum } from '../../core/data';
import type { Pairs, Sums, Wins } from '../counting/tally';
import type { Estimate } from '../report';

const Z = 1.959963984540054;
/** In wins, squared. Below it a count is far from normal, and one game can swing the difference by tens of points. */
const LEAST_VARIANCE = 2;
const FEWEST_SERIES = 30;
/** The games of one campaign go together, and how much cannot be judged from fewer than this. */
export const FEWEST_CAMPAIGNS = 10;

export const NO_DIFFERENCE: Estimate = { value: 0, low: 0, high: 0 };

/** Wilson's score interval. With no trials, any rate is possible. */
export function wilson(hits: number, trials: number): Estimate {
  if (trials === 0) return { value: 0, low: 0, high: 1 };
  const centre = hits + (Z * Z) / 2;
  const reach = Z * Math.sqrt((hits * (trials - hits)) / trials + (Z * Z) / 4);
  const [low, high] = [(centre - reach) / (trials + Z * Z), (centre + reach) / (trials + Z * Z)];
  return { value: hits / trials, low: hits === 0 ? 0 : low, high: hits === trials ? 1 : high };
}

/** How many trials of a series it takes to tell as much as one that stands alone. `squares` sums each trial's square. */
export function designEffect({ n, x, nn, xx, xn }: Sums, squares: number = x): number {
  if (nn <= n) return 1;
  const [mean, series, most] = [x / n, (n * n) / nn, nn / n];
  const alone = squares - n * mean * mean;
  if (series <= FEWEST_CAMPAIGNS || alone <= 0) return most;
  const seen = Math.max(1, (xx - 2 * mean * xn + mean * mean * nn) / alone);
  // A few series may well hold none of the odd kind, so the fewer there are, the nearer each comes to being one trial.
  return seen + (most - seen) * (FEWEST_CAMPAIGNS / series) ** 2;
}

export function rateOf(sums: Sums): Estimate {
  const effect = designEffect(sums);
  return { ...wilson(sums.x / effect, sums.n / effect), value: sums.n === 0 ? 0 : sums.x / sums.n };
}

/** Tango's score interval for paired outcomes: every difference that a test at `z` would not reject. */
export function pairedDifference({ sums, ...pairs }: Pick<Pairs, 'sums' | 'gained' | 'lost'>, z: number = Z): Estimate {
  if (sums.n === 0) return { value: 0, low: -1, high: 1 };
  const effect = designEffect(sums, pairs.gained + pairs.lost);
  const [n, gained, lost] = [sums.n / effect, pairs.gained / effect, pairs.lost / effect];
  const rejects = (difference: number): boolean => {
    const spread = difference * (1 - difference);
    const linear = (2 * n - gained + lost) * difference - gained - lost;
    const lossRate = (Math.sqrt(Math.max(0, linear * linear + 8 * n * lost * spread)) - linear) / (4 * n);
    const gap = gained - lost - n * difference;
    return gap * gap > z * z * n * (2 * lossRate + spread);
  };
  const value = sums.x / sums.n;
  const edge = (limit: number): number => {
    let [inside, outside] = [value, limit];
    for (let halvings = 0; halvings < 50; halvings++) {
      const middle = (inside + outside) / 2;
      if (rejects(middle)) outside = middle;
      else inside = middle;
    }
    return outside;
  };
  return { value, low: edge(-1), high: edge(1) };
}

/** A mean with its normal interval. Undefined with too few series for that to hold. */
export function meanOf({ n, x, nn, xx, xn }: Sums): Estimate | undefined {
  const series = n > 0 ? (n * n) / nn : 0;
  if (series < FEWEST_SERIES) return undefined;
  const value = x / n;
  const squares = Math.max(0, xx - 2 * value * xn + value * value * nn);
  const reach = (Z * Math.sqrt((squares * series) / (series - 1))) / n;
  return { value, low: value - reach, high: value + reach };
}

/** Newcombe's interval for one rate less another. */
export function gapBetween(one: Estimate, other: Estimate): Estimate {
  const value = one.value - other.value;
  const both = (a: number, b: number): number => Math.sqrt(a * a + b * b);
  return {
    value,
    low: value - both(one.value - one.low, other.high - other.value),
    high: value + both(one.high - one.value, other.value - other.low),
  };
}

/**
 * Mantel and Haenszel's difference in win rate between some games and the rest, within strata of like games.
 * `z` is its size in standard errors. Undefined where too few games bear on it for either to mean anything.
 * Where trials go together, it takes `effect` of them to tell as much as one.
 */
export function withinStrata(
  strata: [some: Wins, all: Wins][],
  effect: number = 1,
): { estimate: Estimate; z: number } | undefined {
  let [excess, weight, variance] = [0, 0, 0];
  for (const [some, all] of strata) {
    if (all.games <= some.games) continue;
    const share = (some.games * (all.games - some.games)) / all.games;
    excess += some.won - (some.games * all.won) / all.games;
    weight += share;
    variance += (share * all.won * (all.games - all.won)) / (all.games * (all.games - 1));
  }
  if (variance < LEAST_VARIANCE) return undefined;
  const [value, error] = [excess / weight, Math.sqrt(variance * effect) / weight];
  const estimate = { value, low: clamp(value - Z * error, -1, 1), high: clamp(value + Z * error, -1, 1) };
  return { estimate, z: value / error };
}

/** A bar that luck alone clears, in any of this many tests, in at most one run of twenty. */
export function barFor(tests: number): number {
  // A normal variable passes z, on either side, with a chance below exp(-z² / 2).
  return tests <= 1 ? Z : Math.sqrt(2 * Math.log(20 * tests));
}

/** Whether one of this many estimates is clear of a mark, with its interval stretched to the bar for that many. */
export function standsOut({ value, low, high }: Estimate, mark: number, tests: number): boolean {
  const reach = value > mark ? value - low : high - value;
  return Math.abs(value - mark) > (reach * barFor(tests)) / Z;
}

/** The rate over all the games of a table's rows. */
export function averageOf(rows: { rate: Estimate; games: number }[]): number {
  return sum(rows.map(({ rate, games }) => rate.value * games)) / (sum(rows.map(({ games }) => games)) || 1);
}

export function excludesZero({ low, high }: Estimate): boolean {
  return low > 0 || high < 0;
}
