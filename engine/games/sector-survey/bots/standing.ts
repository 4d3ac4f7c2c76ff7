// How well a player stands, in units of about one ordinary peg.

import { sum } from '../../../core/data';
import { dotted } from '../../../core/dotted';
import { pile } from '../../../effects/piles';
import type { Lasting } from '../../../effects/vocabulary';
import { type Leanings, leaningOf } from '../../../lab/bots/leaning';
import { learning } from '../../../lab/bots/lessons';
import { sampleOf } from '../../../lab/bots/sample';
import type { Settings } from '../settings';
import { figuresOf, fleetOf, opponentOf, type SurveyTable, statsOf, WAITING } from '../state';
import { progressOf } from '../victories';

const WORTH = {
  peg: 1.5,
  card: 0.3,
  piece: 1,
  onBoard: 0.3,
  stat: 0.6,
  lasting: 0.6,
  counter: 0.4,
  goal: 20,
  rival: 0.7,
};
const WINNING_PEG = 40;

/** How much a victory that is so many steps off draws a player on. */
export function urgency(missing: number): number {
  return missing <= 1 ? WINNING_PEG : 12 / (missing * Math.sqrt(missing));
}

const BURDENS: (keyof Settings)[] = ['entry-steps', 'survey-size', 'mastery-size'];

export function leaningsOf({ scenario }: SurveyTable): Leanings {
  return { burdens: BURDENS, recurring: lessonsOf(scenario).recurring };
}

/** A plan sees what ends with this turn. */
function worthOfLasting(table: SurveyTable, lasting: Lasting): number {
  const { abilities, modify, until } = lasting;
  if (until.includes('turn-end') || (!modify && abilities.length === 0)) return 0;
  return WORTH.lasting * leaningOf(table, lasting, leaningsOf(table));
}

const lessonsOf = learning<SurveyTable>(
  (scenario) => ({
    sample: sampleOf(scenario),
    worth: leadOf,
    point: WORTH.counter,
    goal: WORTH.goal,
  }),
  ['card', 'resource'],
);

function standing(table: SurveyTable, player: string): number {
  const { state } = table;
  const pieces = figuresOf(table, player).map(({ kind, at }) => {
    const { move, map } = statsOf(table, player, kind);
    return WORTH.piece + WORTH.stat * (move + map) + (at === WAITING ? 0 : WORTH.onBoard);
  });
  return (
    sum(pieces) +
    WORTH.peg * fleetOf(table, player).pegs.length +
    WORTH.card * pile(table, dotted(player, 'hand')).length +
    lessonsOf(table.scenario).countersWorth(table, player) +
    sum(state.lasting.filter(({ scope }) => scope.you === player).map((each) => worthOfLasting(table, each))) +
    sum(progressOf(table, player).map(({ have, need }) => urgency(need - have + 1)))
  );
}

export function leadOf(table: SurveyTable, player: string): number {
  return standing(table, player) - WORTH.rival * standing(table, opponentOf(player));
}
