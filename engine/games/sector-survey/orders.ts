// What `step`, `move` and `map` share: how a move names its piece, and taking that piece into use.
import { sure } from '../../core/data';
import type { MoveRule, Refusal } from '../../core/game';
import { Either, Maybe, Named, Shape } from '../../core/schema';
import { joined, titled } from '../../core/words';
import type { Square } from '../../grid/grid';
import { whyIdle } from './ranges';
import { type Berth, type Figure, figuresOf, kindOf, type SurveyTable, WAITING } from './state';

/** A square alone will do if only one piece can make the move. */
type Order = Square | { piece?: string; from?: Berth; to?: Square; at?: Square };

interface OrderRule {
  description: string;
  /** The key that names the square. */
  key: 'to' | 'at';
  /** The squares for which `refuse` finds nothing. */
  targets(table: SurveyTable, figure: Figure): Square[];
  refuse(table: SurveyTable, figure: Figure, square: Square): Refusal | undefined;
  /** It follows the name of the piece. */
  reads(square: Square): string;
  apply(table: SurveyTable, figure: Figure, square: Square): void;
}

function squareIn(order: Order): Square {
  return typeof order === 'string' ? order : (order.to ?? order.at ?? '');
}

/** The figures that an order fits. Of twins on one square, one that can still be used stands for all. */
function fitting(table: SurveyTable, player: string, order: Order): Figure[] {
  const { piece, from } = typeof order === 'string' ? { piece: undefined, from: undefined } : order;
  const all = figuresOf(table, player).filter(({ kind, at }) => (piece ?? kind) === kind && (from ?? at) === at);
  if (all.length < 2) return all;
  const rank = (figure: Figure): number => (figure.id === table.state.now.active ? 0 : whyIdle(table, figure) ? 2 : 1);
  return all
    .sort((a, b) => rank(a) - rank(b))
    .filter((figure, index) => all.findIndex(({ kind, at }) => kind === figure.kind && at === figure.at) === index);
}

function hasTwin(table: SurveyTable, { owner, kind, at }: Figure): boolean {
  return table.state.figures.some((other) => other.owner === owner && other.kind === kind && other.at !== at);
}

/** The argument of `step` or `move` (with `to`) or of `map` (with `at`) for this very figure. */
export function orderFor(table: SurveyTable, figure: Figure, key: 'to' | 'at', square: Square): Exclude<Order, string> {
  return { piece: figure.kind, ...(hasTwin(table, figure) && { from: figure.at }), [key]: square };
}

function described(table: SurveyTable, figure: Figure): string {
  const { name } = kindOf(table, figure.kind);
  if (!hasTwin(table, figure)) return name;
  return figure.at === WAITING ? `Waiting ${name}` : `${name} on ${figure.at}`;
}

function meant(table: SurveyTable, player: string, order: Order, rule: OrderRule): Figure | Refusal {
  const figures = fitting(table, player, order);
  const square = squareIn(order);
  const refusals = figures.map((figure) => whyIdle(table, figure) ?? rule.refuse(table, figure, square));
  const able = figures.filter((_, index) => !refusals[index]);
  const [only, second] = able;
  if (only && (!second || only.id === table.state.now.active)) return only;
  if (second) {
    const which = able.map((figure) => described(table, figure));
    return { why: `${joined(which, 'or')} could do that. Say which with \`piece\` or \`from\`.`, rule: 'SS-TURN-2' };
  }
  // A ship that waits is seldom the one that was meant.
  const likeliest = figures.findIndex((figure) => figure.at !== WAITING && !whyIdle(table, figure));
  return refusals[Math.max(0, likeliest)] ?? { why: `${titled(player)} has no such piece.`, rule: 'SS-TURN-2' };
}

function takeIntoUse({ state: { now } }: SurveyTable, { id }: Figure): void {
  if (now.active === id) return;
  if (now.active !== null) now.spent.push(now.active);
  now.active = id;
  now.steps = 0;
  now.used += 1;
}

export function orderMove(rule: OrderRule): MoveRule<SurveyTable, Order> {
  const square = Named('place', 'A square, such as `e5`.');
  const keys = {
    piece: Maybe(Named('piece', 'Its kind. Needed only if several pieces could.')),
    from: Maybe(Named('berth', 'Its square, or `waiting`. Needed only if several of its kind could.')),
    [rule.key]: square,
  };
  return {
    description: rule.description,
    schema: Either(square, Shape(keys, 'A square, or a piece and a square.')),
    during: ['turn'],
    offers: (table, player) =>
      fitting(table, player, {})
        .filter((figure) => !whyIdle(table, figure))
        .flatMap((figure) => rule.targets(table, figure).map((each) => orderFor(table, figure, rule.key, each))),
    refuse(table, player, order): Refusal | undefined {
      if (!table.scenario.grid.has(squareIn(order))) return { why: 'That is not on the board.', rule: 'SS-MOVE-6' };
      const figure = meant(table, player, order, rule);
      return 'why' in figure ? figure : undefined;
    },
    label(table, player, order = ''): string {
      const [figure, other] = fitting(table, player, order);
      return `${figure && !other ? described(table, figure) : 'A piece'} ${rule.reads(squareIn(order))}`;
    },
    apply(table, player, order): void {
      const found = meant(table, player, order, rule);
      const figure = sure('why' in found ? undefined : found, 'the piece');
      takeIntoUse(table, figure);
      rule.apply(table, figure, squareIn(order));
    },
  };
}
