// The verbs that act on ships: their shields, their immunity and their energy.

import { clamp } from '../../core/data';
import { counted, titled } from '../../core/words';
import { describeUnits } from '../../effects/english';
import type { Amount } from '../../effects/language';
import { happeningOf } from '../../effects/scope';
import { amountVerb, type ForPlayers } from '../../effects/verbs/for-players';
import type { Call, Verb, Verbs } from '../../effects/vocabulary';
import type { VerbSaying } from '../../effects/wording';
import type { Square } from '../../grid/grid';
import { type Damage, damage } from './damage';
import { cited, report } from './shown';
import { type MercTable, type Ship, shipOf } from './state';

/** No number on a ship passes this. */
export const MOST = 999;

interface Act {
  call: Call<MercTable, ForPlayers>;
  table: MercTable;
  player: string;
  ship: Ship;
  at: Square;
  amount: number;
}

/** A verb that does one thing to each ship in its `who`. */
function shipVerb(
  description: string,
  said: VerbSaying,
  reads: (amount: Amount) => string,
  act: (act: Act) => void,
): Verb<MercTable, ForPlayers> {
  return amountVerb<MercTable>(description, said, reads, (table, player, amount, call) => {
    const ship = shipOf(table, player);
    if (amount > 0) act({ call, table, player, ship, at: ship.at as Square, amount: Math.min(MOST, amount) });
  });
}

/** An attack item's damage is an attack, however it is dealt; a token's is its owner's doing. */
function blameFor({ table, scope }: Call<MercTable, ForPlayers>, victim: string): Pick<Damage, 'source' | 'by'> {
  const { piece, ability } = table.scenario.program.line(table.cause as number);
  if (piece.kind === 'token') return { source: 'token', by: String(happeningOf(table, scope)?.data.owner ?? 'none') };
  const by = piece.kind === 'card' && victim !== scope.you ? scope.you : 'none';
  const attacks = by !== 'none' && !ability && table.scenario.items.get(piece.id)?.type === 'attack';
  return { source: attacks ? 'attack' : 'effect', by };
}

function save(ship: Ship, amount: number): void {
  ship.saved = clamp(ship.saved + amount, -MOST, MOST);
}

const slots = (amount: Amount): string => (amount === 1 ? 'this slot' : `for ${describeUnits(amount, 'slots')}`);
const GUARDED = 'damage each any suffer not start';

export const shipVerbs: Verbs<MercTable> = {
  damage: shipVerb(
    'Deals damage, which immunity stops. At 0 shields a ship is destroyed.',
    { by: ['suffer damage', 'damage #', 'lose shield'], unit: 'damage|shield', does: 'deals', also: 'hit' },
    (amount) => `take ${describeUnits(amount, 'damage')}`,
    ({ call, table, player, amount }) =>
      damage(table, { player, amount, ...blameFor(call, player), rule: cited(table, 'SM-RULING-4') }),
  ),
  repair: shipVerb(
    'Gains shields. There is no maximum.',
    { by: ['repair|gain shield', 'repair #'], unit: 'shield', also: 'back' },
    (amount) => `repair ${describeUnits(amount, 'shields')}`,
    ({ table, player, ship, at, amount }) => {
      ship.shields = Math.min(MOST, ship.shields + amount);
      const beat = { kind: 'repair', at, amount } as const;
      report(table, cited(table, 'SM-SETUP-6'), player, beat, () => `repairs ${counted(amount, 'shield')}.`);
    },
  ),
  guard: shipVerb(
    'Stops all damage for this many slots, starting with this one.',
    { by: ['guard|cancel|not slot'], unit: 'slot', also: GUARDED },
    (amount) => `stop all damage ${slots(amount)}`,
    ({ table, player, ship, at, amount }) => {
      ship.immune = Math.max(ship.immune, amount);
      report(table, cited(table, 'SM-RULING-14'), player, { kind: 'guard', at }, () => `is immune ${slots(amount)}.`);
    },
  ),
  reflect: shipVerb(
    'Like `guard`, and also sends the damage of attacks back.',
    { by: ['reflect slot'], unit: 'slot', also: `${GUARDED} guard cancel fire back` },
    (amount) => `stop all damage and reflect attacks ${slots(amount)}`,
    ({ table, player, ship, at, amount }) => {
      ship.immune = Math.max(ship.immune, amount);
      ship.reflecting = Math.max(ship.reflecting, amount);
      report(
        table,
        cited(table, 'SM-ITEM-7'),
        player,
        { kind: 'guard', at },
        () => `reflects attacks ${slots(amount)}.`,
      );
    },
  ),
  'gain-energy': shipVerb(
    'More energy for the rest of this turn.',
    { by: ['gain energy', '~energy more'], unit: 'energy', also: 'this-turn' },
    (amount) => `gain ${describeUnits(amount, 'energy')}`,
    ({ table, player, ship, amount }) => {
      if (table.state.phase === 'resolve') ship.energy = Math.min(MOST, ship.energy + amount);
      else save(ship, amount);
      report(table, cited(table, 'SM-ENERGY-4'), player, { kind: 'energy' }, () => `gains ${amount} energy.`);
    },
  ),
  'save-energy': {
    ...shipVerb(
      'More energy when it is next totalled, which in a slot is next turn.',
      { by: ['energy next-turn', '~gain|more|save energy'], unit: 'energy', also: 'gain more save' },
      (amount) => `gain ${describeUnits(amount, 'energy')} next turn`,
      ({ table, player, ship, amount }) => {
        save(ship, amount);
        report(
          table,
          cited(table, 'SM-ITEM-4'),
          player,
          { kind: 'energy' },
          () => `saves ${amount} energy for next turn.`,
        );
      },
    ),
    particulars: () => [{ key: 'when', reads: 'next turn', by: ['next-turn'] }],
  },
  'drain-energy': shipVerb(
    'Next turn the players in `who` have this much less energy, and you have it instead.',
    { by: ['give|drain energy'], unit: 'energy', also: 'next-turn', loose: true },
    (amount) => `give you ${describeUnits(amount, 'energy')} next turn`,
    ({ call: { scope }, table, player, ship, amount }) => {
      save(ship, -amount);
      save(shipOf(table, scope.you), amount);
      const text = (): string => `drains ${amount} of ${titled(player)}'s energy for next turn.`;
      report(table, cited(table, 'SM-ITEM-8'), scope.you, { kind: 'energy' }, text);
    },
  ),
};
