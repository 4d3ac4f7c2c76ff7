// Firefly: The Game, with the rules of its four expansions behind settings and content.

import type { GameDefinition } from '../../content/definition';
import { distinct, sure } from '../../core/data';
import { coreFacts } from '../../core/facts';
import type { Game } from '../../core/game';
import { effectFacts } from '../../effects/facts';
import { sharedMoments, sharedMoves, sharedSteps, sharedVerbs } from '../../effects/shared';
import { playerToAct } from '../../effects/turns';
import type { EffectScenario, Vocabulary } from '../../effects/vocabulary';
import { branchMoments, branchSteps } from './cards/branches';
import { cardMoments, cardRules, conceal, held } from './cards/cards';
import { encounterMoments, encounterSteps } from './cards/encounters';
import { printed } from './cards/faces';
import { partsOf } from './cards/parts';
import { testMoments, testSteps } from './cards/skill-tests';
import { check } from './checking/checks';
import { lints } from './checking/lints';
import { memberCardsOf, names } from './checking/names';
import { type Branch, CARD_TYPES, type FireflyContent, seatsOf } from './content';
import { tableFacts, turnFacts } from './facts';
import { alarmSteps } from './flight/alarms';
import { boarderMoments } from './flight/boarders';
import { flyingMoments, flyingMoves, flyingSteps } from './flight/flying';
import { board, sectorsWhere } from './flight/map';
import { ambushSteps, patrolVerbs } from './flight/patrol-verbs';
import { patrolSteps } from './flight/patrols';
import { lab } from './lab';
import { paint } from './paint';
import { cardKeys, definitions, packKeys, scenarioKeys } from './schemas';
import { ruleSettings, settings } from './settings';
import { setupSteps, unbox } from './setup';
import { crewMoments } from './ship/crew';
import { shipFacts } from './ship/facts';
import { harmMoments, harmSteps } from './ship/harm';
import { holdMoves, holdSteps } from './ship/hold';
import { limitSteps } from './ship/limits';
import { outfitMoments, outfitMoves } from './ship/outfit';
import { reputationMoments } from './ship/reputation';
import { rosterMoves } from './ship/roster';
import type { FireflyCard, FireflyScenario, FireflyTable } from './state';
import { tradingMoves, tradingSteps } from './trade/trading';
import { visitMoments, visitMoves, visitSteps } from './trade/visits';
import { turnMoves, turnSteps, watch } from './turn';
import { verbs } from './verbs';
import { wording } from './wording';
import { attemptSteps } from './work/attempts';
import { huntingMoments, huntingMoves, huntingSteps } from './work/hunting';
import { jobMoments, jobMoves, jobSteps } from './work/jobs';
import { payMoments, payMoves, paySteps } from './work/pay';
import { piracyMoves, piracySteps } from './work/piracy';
import { showdownMoments, showdownSteps } from './work/showdown';
import { storyMoments, storyMoves, storySteps } from './work/story';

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
      whose: playerToAct,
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
