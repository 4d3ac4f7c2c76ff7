// Smugglers of the Galaxy.

import type { GameDefinition } from '../../content/definition';
import { sure } from '../../core/data';
import { coreFacts } from '../../core/facts';
import type { Game } from '../../core/game';
import { concealCards } from '../../effects/conceal';
import { effectFacts } from '../../effects/facts';
import { HIDDEN } from '../../effects/program';
import { sharedMoments, sharedMoves, sharedSteps, sharedVerbs } from '../../effects/shared';
import { playerToAct } from '../../effects/turns';
import type { EffectScenario, Vocabulary } from '../../effects/vocabulary';
import { board, held, sectorNamed } from './board';
import { check, names } from './checks';
import { combatMoments, combatSteps } from './combat';
import { definitions, gridOf, laidOn, packKeys, type SmugglersContent, scenarioKeys, seatsOf } from './content';
import { customsMoments, customsMoves, customsSteps } from './customs';
import { damageMoments, damageSteps } from './damage';
import { cardRules, destinyMoments, destinyMoves } from './destiny';
import { tableFacts, turnFacts } from './facts';
import { lab } from './lab';
import { lints } from './lints';
import { marketMoments, marketMoves, marketSteps } from './market';
import { meetingMoments, meetingMoves, meetingSteps } from './meeting';
import { movementMoments, movementMoves } from './movement';
import { paint } from './paint';
import { serviceMoments, serviceMoves } from './services';
import { ruleSettings, settings } from './settings';
import { spoilsSteps } from './spoils';
import type { SmugglersScenario, SmugglersTable, Tile } from './state';
import { turnMoves, turnSteps, unbox, watch } from './turn';
import { verbs } from './verbs';
import { wording } from './wording';

const game: Game<SmugglersTable> = {
  id: 'smugglers',
  name: 'Smugglers of the Galaxy',
  steps: {
    ...sharedSteps,
    ...turnSteps,
    ...customsSteps,
    ...marketSteps,
    ...meetingSteps,
    ...combatSteps,
    ...spoilsSteps,
    ...damageSteps,
  },
  moves: {
    ...movementMoves,
    ...customsMoves,
    ...marketMoves,
    ...serviceMoves,
    ...meetingMoves,
    ...destinyMoves,
    ...sharedMoves,
    ...turnMoves,
  },
  facts: [...coreFacts, ...tableFacts, ...effectFacts, ...turnFacts],
  unbox,
  identify: (table, kind, id) => (kind === 'place' ? sectorNamed(table, id) : undefined),
  watch,
  conceal(table, player): void {
    concealCards(table, [player]);
    table.state.planetDeck.fill(HIDDEN);
  },
};

const vocabulary: Vocabulary<SmugglersTable> = {
  verbs: { ...verbs, ...sharedVerbs },
  moments: {
    ...sharedMoments,
    ...destinyMoments,
    ...movementMoments,
    ...customsMoments,
    ...marketMoments,
    ...serviceMoments,
    ...meetingMoments,
    ...combatMoments,
    ...damageMoments,
  },
  periods: {
    turn: { description: 'A turn, whenever nothing else is being asked.', whose: playerToAct },
    planet: {
      description: 'A turn, once the ship has landed and passed any Customs.',
      whose: (table) => (table.state.now.phase === 'planet' ? playerToAct(table) : undefined),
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

function build(content: SmugglersContent, scenario: EffectScenario): SmugglersScenario {
  const { program } = scenario;
  const layout = sure(content.board, 'the board');
  const grid = gridOf(layout);
  const sectors = new Map(laidOn(grid, layout.planets).map(([sector, id]) => [id, sector]));
  const tiles = program.pieces('tile', content.tiles, ({ kind }) => ({ type: kind })) as Map<string, Tile>;
  const planets: SmugglersScenario['planets'] = program.pieces('planet', content.planets, (planet) => ({
    sells: planet.sells ?? [],
    buys: planet.buys ?? [],
    illegal: planet.illegal ?? [],
  }));
  for (const planet of planets.values()) planet.at = sectors.get(planet.id);
  const laid = new Map(laidOn(grid, layout.tiles).map(([at, id]) => [at, sure(tiles.get(id), 'a tile')]));
  return {
    ...scenario,
    seats: seatsOf(content),
    grid,
    start: layout.start,
    tiles,
    planets,
    ports: program.pieces('port', content.ports, ({ availability = 0, customs = 0 }) => ({ availability, customs })),
    goods: program.pieces('good', content.goods, () => ({})),
    verdicts: program.pieces('verdict', content.verdicts, () => ({})),
    laid,
    sites: new Map([...sectors].map(([id, at]) => [at, sure(planets.get(id), 'a planet')])),
    wormholes: new Map([...laid].flatMap(([at, { number }]) => (number === undefined ? [] : [[number, at]]))),
  };
}

export const smugglers: GameDefinition<SmugglersContent> = {
  game,
  vocabulary,
  kinds: { tiles: 'Tile', planets: 'Planet', ports: 'Port', goods: 'Good', verdicts: 'Verdict' },
  definitions,
  cardKeys: {},
  tokenKeys: {},
  packKeys,
  scenarioKeys,
  overlays: [],
  alternatives: {},
  ruleSettings,
  paint,
  players: (content) => seatsOf(content).map(({ color }) => color),
  names,
  subsets: { equipment: 'card', friend: 'card', place: 'planet' },
  check,
  lints,
  lab,
  build,
};
