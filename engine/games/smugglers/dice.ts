// Dice, and the record of them that a board shows.
import { range } from '../../core/data';
import { tell } from '../../core/events';
import { rollDie } from '../../core/run';
import { joined, titled } from '../../core/words';
import { type Purpose, type Roll, rule, type SmugglersTable, shipOf } from './state';

/** Enough for a whole combat with a few ties. */
const ROLLS_KEPT = 12;

const NAMES: Record<Purpose, string> = {
  availability: 'Availability',
  demand: 'Demand',
  customs: 'Customs',
  engines: 'Engines',
  lasers: 'Lasers',
  shields: 'Shields',
  damage: 'Additional Damage',
  wormhole: 'the wormhole',
  slingshot: 'the slingshot',
  friend: 'a Friend',
};

/** Each player has a die for each purpose, so that a change to one rule leaves the other rolls as they were. */
export function die(table: SmugglersTable, purpose: Purpose, player: string): number {
  return rollDie(table, rule(table, 'die-sides', player), `${purpose}:${player}`);
}

export function dice(table: SmugglersTable, purpose: Purpose, player: string, count: number): number[] {
  return range(count).map(() => die(table, purpose, player));
}

type Shown = Pick<Roll, 'purpose' | 'player' | 'dice' | 'result'> & Partial<Roll>;

/** Keeps a roll for the board, and tells of it. */
export function show(table: SmugglersTable, ruleId: string, shown: Shown): void {
  const { state } = table;
  const { purpose, player, dice: faces, result, modifier = 0 } = shown;
  const { roller = titled(player ?? ''), total = faces.reduce((all, face) => all + face, modifier) } = shown;
  const roll: Roll = { purpose, player, roller, dice: faces, modifier, total, result, turnNumber: state.turnNumber };
  if (state.rolls.push(roll) > ROLLS_KEPT) state.rolls.shift();
  if (!table.events) return;
  const added = modifier === 0 ? '' : ` ${modifier < 0 ? '-' : '+'} ${Math.abs(modifier)}`;
  const counts = modifier === 0 && faces.length === 1 ? '' : `, counting ${total}`;
  tell(
    table,
    { type: 'roll', rule: ruleId, player, places: [shipOf(table, player ?? state.turn).at] },
    () => `${roller} rolls ${joined(faces.map(String))}${added} for ${NAMES[purpose]}${counts}: ${result}.`,
  );
}
