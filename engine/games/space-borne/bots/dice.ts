// A trial that rolls a die is made once for each way that it can fall, and is worth their mean.

import { clamp, mean } from '../../../core/data';
import type { Decision } from '../../../core/game';
import type { Move } from '../../../core/moves';
import { chance } from '../../../core/random';
import { topStep } from '../../../core/run';
import { copyOf } from '../../../core/table';
import type { Program } from '../../../effects/program';
import type { SpaceState, SpaceTable } from '../state';

/** The most ways in which one die is tried, and each of two. Any further dice fall as they will. */
const [WAYS_ALONE, WAYS_IN_A_PAIR] = [20, 6];

/** The content that rolls dice. */
export interface Rollers {
  /** The cards and abilities that a move can name. */
  ids: Set<string>;
  /** One of them fires by itself, so any move may set it off. */
  triggered: boolean;
}

export function rollersIn(program: Program): Rollers {
  const cards = [...program.cards.values()].filter(({ verbs }) => verbs.has('roll'));
  const abilities = program.abilities.filter((number) => program.line(number).piece.verbs.has('roll'));
  return {
    ids: new Set([...cards.map(({ id }) => id), ...abilities.map((number) => program.title(number).id)]),
    triggered: abilities.some((number) => program.ability(number).when !== 'activated'),
  };
}

export function mayRoll(table: SpaceTable, { ids, triggered }: Rollers, { name, arg }: Move): boolean {
  if (triggered) return true;
  if (name === 'play' || name === 'use') return ids.has(arg as string);
  const asking = topStep(table)?.cause;
  return asking !== undefined && table.scenario.program.line(asking).piece.verbs.has('roll');
}

interface Roll {
  stream: string;
  draw: number;
  sides: number;
}

function rollsBetween(before: SpaceState, after: SpaceState): Roll[] {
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
export type Valuer = (tried: SpaceTable, pending: Decision | undefined, ways: number) => number;

/** The mean of `value` after `act`, over at `most` so many ways that its dice can fall. The table is used up by the first. */
export function overDice(
  imagined: SpaceTable,
  act: (tried: SpaceTable) => Decision | undefined,
  value: Valuer,
  most: number,
): number {
  const before = copyOf(imagined);
  const pending = act(imagined);
  const seeds = seedsFor(rollsBetween(before.state, imagined.state), before.state.seed, most);
  return mean(
    seeds.map((seed, at) => {
      if (at === 0) return value(imagined, pending, seeds.length);
      const tried = copyOf(before);
      tried.state.seed = seed;
      return value(tried, act(tried), seeds.length);
    }),
  );
}
