// Firefly: The Game, with the rules of its four expansions behind settings and content.

import type { GameDefinition } from '../../content/definition';
import { distinct, sure } from '../../core/data';
import { coreFacts } from '../../core/facts';
import type { Game } from '../../core/game';
import { topStep } from '../../core/run';
import { effectFacts } from '../../effects/facts';
import { sharedMoments, sharedMoves, sharedSteps, sharedVerbs } from '../../effects/shared';
import type { EffectScenario, Vocabulary } from '../../effects/vocabulary';
import { alarmSteps } from './alarms';
import { attemptSteps } from './attempts';
import { boarderMoments } from './boarders';
import { branchMoments, branchSteps } from './branches';
import { cardMoments, cardRules, conceal, held } from './cards';
import { check } from './checks';
import { type Branch, CARD_TYPES, type FireflyContent, seatsOf } from './content';
import { crewMoments } from './crew';
import { encounterMoments, encounterSteps } from './encounters';
import { printed } from './faces';
import { tableFacts, turnFacts } from './facts';
import { flyingMoments, flyingMoves, flyingSteps } from './flying';
import { harmMoments, harmSteps } from './harm';
import { holdMoves, holdSteps } from './hold';
import { huntingMoments, huntingMoves, huntingSteps } from './hunting';
import { jobMoments, jobMoves, jobSteps } from './jobs';
import { lab } from './lab';
import { limitSteps } from './limits';
import { lints } from './lints';
import { board, sectorsWhere } from './map';
import { memberCardsOf, names } from './names';
import { outfitMoments, outfitMoves } from './outfit';
import { paint } from './paint';
import { partsOf } from './parts';
import { ambushSteps, patrolVerbs } from './patrol-verbs';
import { patrolSteps } from './patrols';
import { payMoments, payMoves, paySteps } from './pay';
import { piracyMoves, piracySteps } from './piracy';
import { reputationMoments } from './reputation';
import { rosterMoves } from './roster';
import { cardKeys, definitions, packKeys, scenarioKeys } from './schemas';
import { ruleSettings, settings } from './settings';
import { setupSteps, unbox } from './setup';
import { shipFacts } from './ship-facts';
import { showdownMoments, showdownSteps } from './showdown';
import { testMoments, testSteps } from './skill-tests';
import type { FireflyCard, FireflyScenario, FireflyTable } from './state';
import { storyMoments, storyMoves, storySteps } from './story';
import { tradingMoves, tradingSteps } from './trading';
import { turnMoves, turnSteps, watch } from './turn';
import { verbs } from './verbs';
import { visitMoments, visitMoves, visitSteps } from './visits';
import { wording } from './wording';

const game: Game<FireflyTable> = {
  id: 'firefly',
  name: 'Firefly',
  steps: {
    ...sharedSteps,
    ...setupSteps,
    ...turnSteps,
    ...visitSteps,
    ...limitSteps,
    ...holdSteps,
    ...harmSteps,
    ...flyingSteps,
    ...encounterSteps,
    ...branchSteps,
    ...testSteps,
    ...patrolSteps,
    ...ambushSteps,
    ...alarmSteps,
    ...tradingSteps,
    ...attemptSteps,
    ...jobSteps,
    ...paySteps,
    ...storySteps,
    ...showdownSteps,
    ...piracySteps,
    ...huntingSteps,
  },
  moves: {
    ...flyingMoves,
    ...visitMoves,
    ...jobMoves,
    ...storyMoves,
    ...payMoves,
    ...piracyMoves,
    ...huntingMoves,
    ...rosterMoves,
    ...outfitMoves,
    ...holdMoves,
    ...tradingMoves,
    ...sharedMoves,
    ...turnMoves,
  },
  facts: [...coreFacts, ...tableFacts, ...shipFacts, ...effectFacts, ...turnFacts],
  unbox,
  watch,
  conceal,
};

const vocabulary: Vocabulary<FireflyTable> = {
  verbs: { ...verbs, ...patrolVerbs, ...sharedVerbs },
  moments: {
    ...sharedMoments,
    ...cardMoments,
    ...flyingMoments,
    ...encounterMoments,
    ...branchMoments,
    ...testMoments,
    ...boarderMoments,
    ...visitMoments,
    ...outfitMoments,
    ...crewMoments,
    ...harmMoments,
    ...jobMoments,
    ...payMoments,
    ...reputationMoments,
    ...storyMoments,
    ...showdownMoments,
    ...huntingMoments,
  },
  periods: {
    turn: {
      description: 'A turn, whenever nothing else is being asked.',
      whose: (table) => (topStep(table)?.kind === 'turn' ? table.state.turn : undefined),
    },
  },
  settings,
  tokens: {},
  board,
  cards: cardRules,
  parts: partsOf,
  printed,
  wording,
  playing: ({ scenario }) => scenario.players,
  held,
  ended: () => undefined,
};

function sectorsIn({ sectors: texts = {} }: FireflyContent, { program }: EffectScenario): FireflyScenario['sectors'] {
  const sectors = program.pieces('sector', texts, ({ planet, supply, contact, tags = [], adjacent = [] }) => ({
    planet: planet ?? (supply ?? contact) !== undefined,
    tags,
    routes: distinct(adjacent),
  }));
  for (const { id, adjacent = [] } of sectors.values()) {
    for (const { routes } of adjacent.map((other) => sure(sectors.get(other), 'a sector')))
      if (!routes.includes(id)) routes.push(id);
  }
  return sectors;
}

function build(content: FireflyContent, scenario: EffectScenario): FireflyScenario {
  const { program } = scenario;
  const sectors = sectorsIn(content, scenario);
  const stories = program.pieces('story', content.stories, () => ({}));
  const setups = program.pieces('setup', content.setups, () => ({}));
  const story = sure(stories.get(content.story ?? ''), 'the story');
  const setup = setups.get(content.setup ?? '');
  // The story comes last, so that its changes to set-up stand over the Set Up card's.
  program.scenarioPieces.push(...(setup ? [setup] : []), story);
  const cards = [...program.cards.values()] as FireflyCard[];
  for (const card of cards) card.playable &&= card.type === undefined;
  const branches = [...cards, story]
    .flatMap((piece) => [piece, ...partsOf(piece).map(({ part }) => part)] as Branch[])
    .flatMap((branch) => (branch.test ? [branch, branch.test] : branch));
  const tagged = (tag: string): string[] => sectorsWhere({ sectors }, ({ tags }) => tags.includes(tag));
  return {
    ...scenario,
    seats: seatsOf(content),
    sectors,
    contacts: program.pieces('contact', content.contacts, () => ({})),
    stories,
    setups,
    story,
    reaverStarts: tagged(tagged('reaver-space').length > 0 ? 'reaver-space' : 'cutter-start'),
    memberCards: memberCardsOf(content),
    branches,
    branchNumbers: new Map(branches.map((branch, index) => [branch, index])),
  };
}

export const firefly: GameDefinition<FireflyContent> = {
  game,
  vocabulary,
  kinds: { sectors: 'Sector', contacts: 'Contact', stories: 'Story', setups: 'Setup' },
  definitions,
  cardKeys,
  tokenKeys: {},
  packKeys,
  scenarioKeys,
  overlays: [],
  alternatives: {},
  ruleSettings,
  namedAfter: (kind) => (kind === 'contact' ? 'deck' : undefined),
  players: (content) => seatsOf(content).map(({ color }) => color),
  names,
  subsets: {
    ...Object.fromEntries([...CARD_TYPES, 'member'].map((type) => [type, 'card'])),
    place: 'sector',
    site: 'sector',
    ace: 'card',
  },
  check,
  lints,
  lab,
  paint,
  paintsPacks: true,
  build,
};
