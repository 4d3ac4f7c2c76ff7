// Space Mercenaries. Orrery is unofficial.
import type { GameDefinition } from '../../content/definition';
import { coreFacts } from '../../core/facts';
import type { Game } from '../../core/game';
import { effectFacts } from '../../effects/facts';
import { sharedMoments, sharedMoves, sharedSteps, sharedVerbs } from '../../effects/shared';
import type { Verb, Vocabulary } from '../../effects/vocabulary';
import { action, actionSteps } from './actions';
import { asteroidToken } from './asteroids';
import { board, cardRules, held, isProgramming } from './board';
import { boardVerbs } from './board-verbs';
import { arenaFor, check, names } from './checks';
import { conceal } from './conceal';
import {
  BASIC,
  cardKeys,
  definitions,
  type MercContent,
  MODES,
  packKeys,
  SHOP,
  scenarioKeys,
  seatsOf,
  tokenKeys,
  USUAL_MODE,
} from './content';
import { damageMoments, watchShips } from './damage';
import { deviceMoments, followMoved, forgetLost } from './devices';
import { energySteps, reroll } from './energy';
import { facts } from './facts';
import { flightMoments, flightSteps } from './flight';
import { itemFrom } from './items';
import { lab } from './lab';
import { lints } from './lints';
import { paint } from './paint';
import { Pattern } from './patterns';
import { program } from './programming';
import { ruleSettings, type Settings, settings } from './settings';
import { setupSteps, unbox } from './setup';
import { shipVerbs } from './ship-verbs';
import { shopMoves } from './shop';
import { slotSteps } from './slots';
import { type MercScenario, type MercTable, playing } from './state';
import { turnMoments, turnSteps } from './turn';
import { wording } from './wording';

const game: Game<MercTable> = {
  id: 'space-mercenaries',
  name: 'Space Mercenaries',
  steps: { ...sharedSteps, ...setupSteps, ...energySteps, ...turnSteps, ...slotSteps, ...actionSteps, ...flightSteps },
  moves: { ...shopMoves, reroll, program, ...sharedMoves },
  facts: [...coreFacts, ...facts, ...effectFacts],
  unbox,
  watch(table): void {
    forgetLost(table);
    watchShips(table);
  },
  conceal,
};

const sharedMove = sharedVerbs.move as Verb<MercTable, unknown>;
const move: Verb<MercTable, unknown> = {
  ...sharedMove,
  run(call): void {
    sharedMove.run?.(call);
    followMoved(call.table);
  },
};

const vocabulary: Vocabulary<MercTable> = {
  verbs: { ...boardVerbs, ...shipVerbs, ...sharedVerbs, move },
  moments: { ...sharedMoments, ...turnMoments, action, ...flightMoments, ...deviceMoments, ...damageMoments },
  periods: {
    turn: {
      description: 'While a player has yet to hand in a program.',
      whose: (table, asking = table.state.turn) => (isProgramming(table, asking) ? asking : undefined),
    },
  },
  settings,
  tokens: { asteroid: asteroidToken },
  board,
  cards: cardRules,
  wording,
  playing,
  held,
  ended: () => undefined,
};

export const spaceMercenaries: GameDefinition<MercContent> = {
  game,
  vocabulary,
  kinds: { patterns: 'Pattern', tiles: 'Tile' },
  definitions,
  cardKeys,
  tokenKeys,
  packKeys,
  scenarioKeys,
  overlays: [{ scenarioKey: 'mode', packKey: 'modes', values: MODES, fallback: USUAL_MODE }],
  alternatives: {},
  ruleSettings,
  paint,
  players: (content) => seatsOf(content).map(({ color }) => color),
  names,
  check,
  lints,
  lab,
  build(content, scenario): MercScenario {
    const { cards, rules } = scenario.program;
    const arena = arenaFor(content);
    const patterns = new Map(
      Object.entries(content.patterns ?? {}).map(([id, text]) => [id, new Pattern(id, text, arena)]),
    );
    const items = new Map([...cards].map(([id, card]) => [id, itemFrom(card, patterns, arena)]));
    // Equipment works while it is held. It is played, and so used up, only if it has a window.
    for (const { card, ways } of items.values()) {
      const equipment =
        card.deck === SHOP || card.deck === BASIC || scenario.program.decks.get(card.deck)?.hand === 'items';
      if (ways.length > 0 || (equipment && card.play === undefined)) card.playable = false;
    }
    const tiles = scenario.program.pieces('tile', content.tiles, () => ({}));
    return { ...scenario, seats: seatsOf(content), printed: rules as Settings, arena, items, patterns, tiles };
  },
};
