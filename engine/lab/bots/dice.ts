// A trial that rolls a die is made once for each way that it can fall, and is worth their mean.

import { clamp, mean } from '../../core/data';
import type { Decision, State, Table } from '../../core/game';
import { chance } from '../../core/random';
import { run } from '../../core/run';
import { PlayError } from '../../core/source';
import { copyOf } from '../../core/table';

/** The most ways in which one die is tried, and each of two. Any further dice fall as they will. */
const [WAYS_ALONE, WAYS_IN_A_PAIR] = [20, 6];

interface Roll {
  stream: string;
  draw: number;
  sides: number;
}

function rollsBetween(before: State, after: State): Roll[] {
  const rolls: Roll[] = [];
  for (const stream in after.streams) {
    if (!stream.startsWith('die:')) continue;
    const sides = Number(stream.slice('die:'.length));
    for (let draw = (before.streams[stream] ?? 0) + 1; draw <= (after.streams[stream] ?? 0); draw++) {
      rolls.push({ stream, draw, sides });
    }
  }
  return rolls.slice(0, 2);
}

/** One seed for each way that these dice can fall, beginning with `first`. Faces share a way if there may not be so many. */
function seedsFor(rolls: Roll[], first: number, most: number): number[] {
  const bands = rolls.length === 1 ? Math.min(WAYS_ALONE, most) : Math.min(WAYS_IN_A_PAIR, Math.sqrt(most));
  const waysOf = ({ sides }: Roll): number => clamp(Math.floor(bands), 1, sides);
  const ways = rolls.reduce((product, roll) => product * waysOf(roll), 1);
  const seeds = new Map<number, number>();
  for (let seed = first; seeds.size < ways; seed++) {
    let way = 0;
    for (const roll of rolls)
      way = way * waysOf(roll) + Math.floor(chance(seed, roll.stream, roll.draw) * waysOf(roll));
    if (!seeds.has(way)) seeds.set(way, seed);
  }
  return [...seeds.values()];
}

/** Values a table that has come to one of some equally likely `ways`. */
export type Valuer<T> = (tried: T, pending: Decision | undefined, ways: number) => number;

/** The mean of `value` after `act`, over at `most` so many ways that its dice can fall. The table is used up by the first. */
export function overDice<T extends Table>(
  imagined: T,
  act: (tried: T) => Decision | undefined,
  value: Valuer<T>,
  most: number,
): number {
  return overDiceFrom(copyOf(imagined), imagined, act, value, most);
}

/** `imagined` is a copy of `before`, which is left as it is. */
function overDiceFrom<T extends Table>(
  before: T,
  imagined: T,
  act: (tried: T) => Decision | undefined,
  value: Valuer<T>,
  most: number,
): number {
  const pending = act(imagined);
  const rolls = rollsBetween(before.state, imagined.state);
  if (rolls.length === 0) return value(imagined, pending, 1);
  const seeds = seedsFor(rolls, before.state.seed, most);
  return mean(
    seeds.map((seed, at) => {
      if (at === 0) return value(imagined, pending, seeds.length);
      const tried = copyOf(before);
      tried.state.seed = seed;
      return value(tried, act(tried), seeds.length);
    }),
  );
}

/** What an event adds to a table's `worth`, by the mean of `value` over its dice. The table is left as it is. */
export function meanGain<T extends Table>(
  table: T,
  event: (tried: T) => void,
  worth: (table: T) => number,
  value: Valuer<T>,
  most: number,
): number {
  const act = (tried: T): Decision | undefined => {
    event(tried);
    return run(tried);
  };
  try {
    const before = worth(table);
    const gain = overDiceFrom(table, copyOf(table), act, value, most) - before;
    return Number.isFinite(gain) ? gain : 0;
  } catch (thrown) {
    // The game reports broken content if it ever comes up.
    if (thrown instanceof PlayError) return 0;
    throw thrown;
  }
}
