// The die, and the record of rolls that the table shows.
import { sum } from '../../../core/data';
import { tell } from '../../../core/events';
import { rollDie } from '../../../core/run';
import { joined, titled } from '../../../core/words';
import { type FireflyTable, type Roll, rule } from '../state';

/** Enough for a boarding, a showdown and its aftermath. */
const ROLLS_KEPT = 8;

/** Each player has a die for tests and one for all else, so that a change to one rule leaves other rolls alone. */
function die(table: FireflyTable, player: string, stream: 'test' | 'plain'): number {
  return rollDie(table, rule(table, 'die-sides', player), `${stream}:${player}`);
}

/** The Firefly face adds another roll (FF-TEST-2). */
export function testDice(table: FireflyTable, player: string): number[] {
  const dice = [die(table, player, 'test')];
  while (dice.at(-1) === rule(table, 'die-sides', player) && dice.length <= rule(table, 'bonus-roll-limit', player)) {
    dice.push(die(table, player, 'test'));
  }
  return dice;
}

export function totalOf({ dice, bonuses }: Pick<Roll, 'dice' | 'bonuses'>): number {
  return sum(dice) + sum(bonuses.map(({ points }) => points));
}

/** Keeps a roll for the table, and tells of it. */
export function show(table: FireflyTable, player: string, ruleId: string, shown: Omit<Roll, 'turnNumber'>): void {
  const { rolls, turnNumber } = table.state;
  if (rolls.push({ ...shown, turnNumber }) > ROLLS_KEPT) rolls.shift();
  tell(table, { type: 'roll', rule: ruleId, player }, () => {
    const { roller, purpose, dice, bonuses, total, result } = shown;
    const added = bonuses.map(({ name, points }) => `, ${points < 0 ? points : `+${points}`} ${name}`).join('');
    const counts = bonuses.length + dice.length > 1 ? `, making ${total}` : '';
    return `${roller} rolls ${joined(dice.map(String))} for ${purpose}${added}${counts}${result && `: ${result}`}.`;
  });
}

/** One unmodified roll, with no bonus roll (FF-RULING-1). */
export function plainRoll(
  table: FireflyTable,
  player: string,
  purpose: string,
  ruleId: string,
  resultOf: (face: number) => string,
): number {
  const total = die(table, player, 'plain');
  show(table, player, ruleId, {
    roller: titled(player),
    purpose,
    dice: [total],
    bonuses: [],
    total,
    result: resultOf(total),
  });
  return total;
}
