// Set-up: the resources, the fleets, the deck and the free Station.
import { range, repeated, sure, takeOut } from '../../core/data';
import { tell } from '../../core/events';
import type { State, Step, StepRules } from '../../core/game';
import { shuffled } from '../../core/random';
import { inTurnOrder } from '../../core/run';
import { applyGiven } from '../../core/table';
import { counted, titled } from '../../core/words';
import { happen } from '../../effects/moments';
import { draw } from '../../effects/piles';
import { shuffleDecks, unboxContent } from '../../effects/unbox';
import type { Square } from '../../grid/grid';
import { RANDOM, TECHNOLOGY } from './content';
import { addFigure, deploy } from './fleet';
import {
  type Fleet,
  freshTurn,
  opponentOf,
  rule,
  type SurveyScenario,
  type SurveyState,
  type SurveyTable,
  WAITING,
} from './state';
import { announceTurn } from './turn';

type SetupStep = (Step & { kind: 'setup' }) | (Step & { kind: 'given' }) | (Step & { kind: 'begin' });

/** The sets of Resource cards that are dealt, in order: the box less what is pinned, then whole boxes while spots remain. */
export function setsToDeal({ spots, resources }: SurveyScenario): string[][] {
  const box = [...resources.values()].flatMap(({ id, count }) => repeated(id, count));
  const first = [...box];
  const open = [...spots.values()].filter((pin) => pin === RANDOM).length;
  for (const pin of spots.values()) takeOut(first, pin);
  const more = box.length === 0 ? 0 : Math.ceil(Math.max(0, open - first.length) / box.length);
  return [first, ...repeated(box, more)];
}

function dealResources(scenario: SurveyScenario, seed: number): Record<Square, string> {
  const cards = setsToDeal(scenario).flatMap((set, index) => shuffled(set, seed, 'resources', index));
  const dealt: Record<Square, string> = {};
  for (const [square, pin] of scenario.spots) dealt[square] = pin === RANDOM ? sure(cards.shift(), 'a resource') : pin;
  return dealt;
}

/** Where chance would decide, a scenario that says whose turn it is has that player go first. */
function firstPlayer({ given, program, players }: SurveyScenario, seed: number): string {
  const told = (name: string): string | undefined => given.find(({ fact }) => fact === name)?.value as string;
  const chosen = String(program.rules['first-player']);
  return (
    told('first') ??
    (chosen === RANDOM ? (told('turn') ?? sure(shuffled(players, seed, 'first')[0], 'a player')) : chosen)
  );
}

export function unbox(scenario: SurveyScenario, empty: State): SurveyState {
  const kinds = [...scenario.kinds.values()];
  const fleet = (): Fleet => ({
    pegs: [],
    stats: Object.fromEntries(kinds.map(({ id, move, map }) => [id, { move, map }])),
    deployed: Object.fromEntries(kinds.map(({ id }) => [id, 0])),
  });
  const first = firstPlayer(scenario, empty.seed);
  const state = unboxContent(scenario, empty);
  for (const [square, token] of scenario.terrain) state.tokens[token]?.push(square);
  return {
    ...state,
    stack: [{ kind: 'begin' }, { kind: 'given' }, { kind: 'setup' }],
    turn: first,
    first,
    resources: dealResources(scenario, empty.seed),
    revealed: [],
    figures: [],
    fleets: Object.fromEntries(scenario.players.map((player) => [player, fleet()])),
    freeStations: 0,
    quietTurns: 0,
    now: freshTurn(),
  };
}

export const setupSteps: StepRules<SurveyTable, SetupStep> = {
  setup: {
    run(table): void {
      const { scenario, state } = table;
      const how = scenario.program.rules['first-player'] === RANDOM ? 'SS-RULING-14' : 'SS-SETUP-8';
      tell(table, { type: 'setup', rule: how, player: state.first }, () => `${titled(state.first)} goes first.`);
      tell(
        table,
        { type: 'setup', rule: 'SS-SETUP-6' },
        () => `Set-up deals ${counted(scenario.spots.size, 'resource')} face down.`,
      );
      shuffleDecks(table, () => true);
      for (const player of inTurnOrder(table)) {
        for (const { id, start } of scenario.kinds.values())
          for (const _ of range(start)) addFigure(table, player, id, WAITING);
        draw(table, player, TECHNOLOGY, rule(table, 'starting-cards', player), 'SS-SETUP-7');
      }
      state.freeStations = rule(table, 'free-stations', opponentOf(state.first));
      happen(table, 'setup', {});
    },
  },
  // It comes before the free Station, so that a saved position can say that this has been placed.
  given: {
    run(table): void {
      applyGiven(table);
      const station = [...table.scenario.kinds.values()].find((kind) => kind.station);
      if (station) deploy(table, opponentOf(table.state.first), station.id, true);
    },
  },
  begin: {
    run(table): void {
      const { state } = table;
      state.freeStations = 0;
      state.turnNumber ||= 1;
      state.round ||= 1;
      announceTurn(table);
    },
  },
};
