// Sector Survey: two fleets race to map a sector.

import type { GameDefinition } from '../../content/definition';
import { coreFacts } from '../../core/facts';
import type { Game } from '../../core/game';
import { concealCards } from '../../effects/conceal';
import { effectFacts } from '../../effects/facts';
import { watchGoals } from '../../effects/goals';
import { HIDDEN } from '../../effects/program';
import { sharedMoments, sharedMoves, sharedSteps, sharedVerbs } from '../../effects/shared';
import { playerToAct } from '../../effects/turns';
import type { Vocabulary } from '../../effects/vocabulary';
import { board } from './board';
import { cardRules, played } from './cards';
import { check, names } from './checks';
import {
  cardKeys,
  definitions,
  PLAYERS,
  packKeys,
  type Side,
  type SurveyContent,
  tokenKeys,
  USUAL_SUPPLY,
} from './content';
import { tableFacts } from './facts';
import { fleetMoments, fleetSteps } from './fleet';
import { fleetFacts } from './fleet-facts';
import { lab } from './lab';
import { lints } from './lints';
import { mappingMoments, mappingMoves } from './mapping';
import { movementMoments, movementMoves, movementSteps } from './movement';
import { paint } from './paint';
import { ruleSettings, settings } from './settings';
import { setupSteps, unbox } from './setup';
import { gridIn, laidOn } from './squares';
import { held, type SurveyScenario, type SurveyTable } from './state';
import { turnMoves, turnSteps } from './turn';
import { verbs } from './verbs';
import { wording } from './wording';

const game: Game<SurveyTable> = {
  id: 'sector-survey',
  name: 'Sector Survey',
  steps: { ...sharedSteps, ...setupSteps, ...turnSteps, ...movementSteps, ...fleetSteps },
  moves: { ...movementMoves, ...mappingMoves, ...sharedMoves, ...turnMoves },
  facts: [...coreFacts, ...tableFacts, ...fleetFacts, ...effectFacts],
  unbox,
  watch: watchGoals,
  conceal(table, player): void {
    const { resources, revealed } = table.state;
    concealCards(table, [player]);
    for (const spot in resources) if (!revealed.includes(spot)) resources[spot] = HIDDEN;
  },
};

const vocabulary: Vocabulary<SurveyTable> = {
  verbs: { ...verbs, ...sharedVerbs },
  moments: { ...sharedMoments, played, ...movementMoments, ...mappingMoments, ...fleetMoments },
  periods: {
    turn: {
      description: 'Any pause in a turn: before, between or after its steps and its mapping.',
      whose: playerToAct,
    },
  },
  settings,
  tokens: {},
  board,
  cards: cardRules,
  wording,
  playing: ({ scenario }) => scenario.players,
  held,
  ended: () => undefined,
};

export const sectorSurvey: GameDefinition<SurveyContent> = {
  game,
  vocabulary,
  kinds: { pieces: 'Piece', 'resource-types': 'ResourceType', resources: 'Resource' },
  definitions,
  cardKeys,
  tokenKeys,
  packKeys,
  scenarioKeys: {},
  overlays: [],
  alternatives: {},
  ruleSettings,
  lab,
  paint,
  players: () => [...PLAYERS],
  names,
  check,
  lints,
  build(content, scenario): SurveyScenario {
    const { program } = scenario;
    const grid = gridIn(content);
    const entries = [...laidOn(grid, content.board?.entries)];
    const entriesOf = (side: Side): string[] => entries.flatMap(([square, each]) => (each === side ? square : []));
    return {
      ...scenario,
      grid,
      spots: laidOn(grid, content.board?.spots),
      entries: { first: entriesOf('first'), second: entriesOf('second') },
      terrain: laidOn(grid, content.board?.tokens),
      blockers: Object.entries(content.tokens ?? {}).flatMap(([id, { blocks }]) => (blocks ? id : [])),
      kinds: program.pieces('piece', content.pieces, (kind) => {
        const { move = 0, map = 0, supply = USUAL_SUPPLY, start = 0, station = false } = kind;
        return { move, map, supply, start, station };
      }),
      types: program.pieces('resource-type', content['resource-types'], () => ({})),
      resources: program.pieces('resource', content.resources, ({ count = 1 }) => ({ count })),
    };
  },
};
