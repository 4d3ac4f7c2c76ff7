// Who is the General when the game ends.
import { leaders } from '../../core/data';
import type { Step, StepRules } from '../../core/game';
import { schedule } from '../../core/run';
import { titled } from '../../core/words';
import { scoringFlags } from './flags';
import { report, rule, type SpaceTable, shipOf } from './state';

interface Vote extends Step {
  kind: 'vote';
  candidates: string[];
}

export function nameGeneral(table: SpaceTable): void {
  const { scenario, state } = table;
  if (state.outcome !== 'won' && !(state.outcome === 'lost' && rule['general-after-loss'](table))) return;
  const firstDelivery = (player: string): number => [...state.deliverers, player].indexOf(player);
  const measures = [
    (player: string): number => scoringFlags(table, player),
    (player: string): number => (scenario.variant === 'coop' ? -firstDelivery(player) : 0),
    ...(['pilots', 'shields', 'weapons'] as const).map(
      (stock) =>
        (player: string): number =>
          shipOf(table, player)[stock],
    ),
  ];
  const people = scenario.seats.filter(({ shared }) => !shared).map(({ color }) => color);
  schedule<Vote>(table, { kind: 'vote', candidates: measures.reduce(leaders, people) });
}

export const generalSteps: StepRules<SpaceTable, Vote> = {
  vote: {
    decision: (table, { candidates }) => ({
      id: 'vote',
      players: [table.state.turn],
      rule: 'SB-END-6',
      about: 'player',
      answers: candidates,
      label: titled,
      prompt: () => 'The tie for General goes to a vote. Whom does the table elect?',
    }),
    answer(table, _, general = ''): void {
      const { name } = table.scenario.seats.find(({ color }) => color === general) ?? {};
      table.state.general = general;
      report(table, 'general', 'SB-END-6', general, () => `${name === undefined ? '' : `(${name}) `}is the General.`);
    },
  },
};
