// Answers a question, or takes a chance to play a card, by trying each way.
import type { Decision } from '../../../core/game';
import type { Move } from '../../../core/moves';
import { usableAbilities } from '../../../effects/abilities';
import type { Effect } from '../../../effects/language';
import { canPlay, cardsHeld } from '../../../effects/play';
import type { Happening } from '../../../effects/scope';
import { missionOf } from '../battle/mission';
import { cannotOpenReserve } from '../flight/fuel';
import { type SpaceTable, shipOf } from '../state';
import type { Almanac } from './almanac';
import { imagine } from './imagine';
import { failChance, flicksIn } from './lane';
import { touchesOnlyStocks } from './supplies';
import { answersTo, firstBest, tryEach } from './trials';
import { WORTH } from './weights';

interface Way extends Move {
  effect?: Effect;
}

function powersNow(table: SpaceTable, by: string, { id }: Decision): Way[] {
  const { program } = table.scenario;
  const ways: Way[] = [];
  for (const card of cardsHeld(table, by)) {
    const { when, before, during } = card.timing;
    // One that can be played at any time waits for its holder's turn.
    if ((when ?? before ?? during) === undefined || !canPlay(table, by, card)) continue;
    ways.push({ name: 'play', arg: card.id, by, effect: card.effect });
  }
  for (const number of usableAbilities(table, by)) {
    // Taking a flick back cannot be tried, so it is no way out unless the game offers it.
    if (id !== 'ability' && program.line(number).piece.verbs.has('take-back')) continue;
    ways.push({ name: 'use', arg: program.title(number).id, by, effect: program.ability(number).effect });
  }
  return ways;
}

/** A way that plainly wins the mission needs no trial, and the reserve is spent first if it is likely to do. */
function lastChance(table: SpaceTable, { player, hits }: Almanac, powers: Way[]): Move | undefined {
  const mission = missionOf(table, player);
  const reserve = mission && !cannotOpenReserve(table, player) ? { name: 'open-reserve', arg: true } : undefined;
  if (mission && reserve) {
    const failure = failChance(hits[mission.target], flicksIn(table, player, shipOf(table, player).reserve));
    if (powers.length === 0 || failure < WORTH.longOdds) return reserve;
  }
  return powers.find(({ effect = [] }) => effect[0] === 'win-mission' && touchesOnlyStocks(effect.slice(1)));
}

/** `among` is how many ways it tried. */
export function bestAnswer(
  table: SpaceTable,
  almanac: Almanac,
  decision: Decision,
  withPowers: boolean,
): { move: Move; among: number } {
  const { player } = almanac;
  const powers = withPowers && !decision.answers ? powersNow(table, player, decision) : [];
  const moves = [...answersTo(table, almanac, decision), ...powers];
  if (decision.id === 'last-chance') {
    const plain = lastChance(table, almanac, powers);
    if (plain) return { move: plain, among: 0 };
    if (!cannotOpenReserve(table, player)) moves.push({ name: 'open-reserve', arg: true, by: player });
  }
  const worths = moves.length > 1 ? tryEach(imagine(table, almanac), almanac, moves) : [0];
  const losing = (table.state.stack as Happening[]).some(({ moment }) => moment === 'lost');
  for (const [at, { name }] of moves.entries()) {
    // Taking a flick back cannot be imagined. It is kept for when the ship would be lost.
    if (losing && name === 'use' && worths[at] === Number.NEGATIVE_INFINITY) worths[at] = Number.POSITIVE_INFINITY;
  }
  return { move: moves[firstBest(worths)] as Move, among: moves.length };
}
