// What the verbs that are aimed have in common.
import { own, sure } from '../../core/data';
import { Maybe, Named, type TProperties } from '../../core/schema';
import { capitalised, counted } from '../../core/words';
import { describeUnits, spaced } from '../../effects/english';
import { howMany } from '../../effects/evaluate';
import { AnAmount } from '../../effects/grammar';
import type { Amount } from '../../effects/language';
import type { Call, Verb } from '../../effects/vocabulary';
import type { Particular } from '../../effects/wording';
import type { Direction, Square } from '../../grid/grid';
import { LONGEST_SIDE } from './content';
import type { Pattern } from './patterns';
import { type MercTable, shipOf } from './state';

/** The name under which an effect holds its slot's aim. */
export const AIM = 'aim';

export interface Shaped {
  pattern: string;
  range?: Amount;
}

export const shapedKeys: TProperties = {
  pattern: Named('pattern', 'Its shape.'),
  range: Maybe({ ...AnAmount, description: 'Squares along each ray. As the pattern is written unless stated.' }),
};

type Words<A> = Pick<Verb<MercTable, A>, 'description' | 'schema' | 'reads' | 'said' | 'particulars'>;

export function patternOf({ scenario }: MercTable, id: string): Pattern {
  return sure(scenario.patterns.get(id), 'a pattern');
}

export function rangeOf(
  { table, scope }: Pick<Call<MercTable>, 'table' | 'scope'>,
  range?: Amount,
): number | undefined {
  return range === undefined ? undefined : Math.min(LONGEST_SIDE, howMany(table, scope, range));
}

function aimIn({ scope }: Call<MercTable, unknown>): string {
  return String(own(scope.picked, AIM));
}

function hasShip({ table, scope }: Call<MercTable, unknown>): boolean {
  return shipOf(table, scope.you).at !== null;
}

function goesAhead(call: Call<MercTable, unknown>): boolean {
  return hasShip(call) && !call.table.takes?.(call);
}

/** A verb with a pattern. It points as programmed if its pattern can; otherwise it asks. */
export function pointed<A extends Shaped>(
  words: Words<A>,
  act: (call: Call<MercTable, A>, pattern: Pattern, aim: Direction | undefined) => void,
): Verb<MercTable, A> {
  return {
    ...words,
    ask(call) {
      const { aims } = patternOf(call.table, call.arg.pattern);
      if (!hasShip(call) || aims.includes(aimIn(call) as Direction)) return undefined;
      return { id: AIM, answers: aims, label: capitalised, prompt: () => 'Which way?' };
    },
    answer: (call, aim) => act(call, patternOf(call.table, call.arg.pattern), aim as Direction),
    run(call): void {
      const pattern = patternOf(call.table, call.arg.pattern);
      if (goesAhead(call)) act(call, pattern, pattern.aims.length > 0 ? (aimIn(call) as Direction) : undefined);
    },
  };
}

/** A verb that takes a square. In a slot it takes the one programmed; anywhere else it offers those that would work. */
export function targeted<A>(
  words: Words<A>,
  targets: (call: Call<MercTable, A>) => Square[],
  act: (call: Call<MercTable, A>, square: Square) => void,
): Verb<MercTable, A> {
  const isAimed = (call: Call<MercTable, A>): boolean => call.table.scenario.arena.inPlay.has(aimIn(call));
  return {
    ...words,
    ask: (call) =>
      hasShip(call) && !isAimed(call)
        ? { id: AIM, about: 'place', answers: targets(call), label: String, prompt: () => 'Which square?' }
        : undefined,
    answer: (call, square = '') => act(call, square),
    run(call): void {
      if (isAimed(call) && goesAhead(call)) act(call, aimIn(call));
    },
  };
}

/** " 2 squares in a straight line". */
export function describeShape({ pattern, range }: Shaped): string {
  const article = /^[aeiou]/.test(pattern) ? 'an' : 'a';
  return `${range === undefined ? '' : ` ${describeUnits(range, 'squares')}`} in ${article} ${spaced(pattern)}`;
}

export function rangeParticular(range: Amount | undefined): Particular[] {
  if (typeof range !== 'number') return [];
  const also = 'tile range away far long';
  return [{ key: 'range', reads: counted(range, 'square'), by: ['#'], unit: 'tile|range', also, amount: range }];
}

export function shapeParticulars({ pattern, range }: Shaped): Particular[] {
  // A diagonal line is also "diagonally".
  const by = pattern.endsWith('-line')
    ? [spaced(pattern), pattern.slice(0, -'-line'.length).replaceAll('-', ' ')]
    : undefined;
  return [{ key: 'pattern', reads: spaced(pattern), by, also: 'direction pattern along' }, ...rangeParticular(range)];
}
