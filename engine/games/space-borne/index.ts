// Space Borne: The Black Hole Initiative, by John Garcia (Meeple Mania Games).

import type { GameDefinition } from '../../content/definition';
import { sure } from '../../core/data';
import { coreFacts } from '../../core/facts';
import type { Game } from '../../core/game';
import { effectFacts } from '../../effects/facts';
import { watchGoals } from '../../effects/goals';
import type { Piece } from '../../effects/program';
import { sharedMoments, sharedMoves, sharedSteps, sharedVerbs } from '../../effects/shared';
import { playerToAct } from '../../effects/turns';
import { placeWithTiles } from '../../effects/verbs/pieces';
import type { Vocabulary } from '../../effects/vocabulary';
import { actionMoments, actionMoves } from './actions';
import { battleMoments, battleSteps } from './battle/battle';
import { damageMoments, damageSteps } from './battle/damage';
import { missionMoments, missionPeriods, missionSteps } from './battle/mission';
import { pirateMoments, tokenRules } from './battle/pirates';
import { campaign } from './campaign';
import { cardRules, isBarePirateCard } from './cards';
import { check, names } from './checking/checks';
import { lints } from './checking/lints';
import { conceal } from './conceal';
import {
  cardKeys,
  DEFAULTS,
  definitions,
  MODES,
  physicalKeys,
  type SpaceContent,
  type SpaceTokenText,
  scenarioKeys,
  seatsOf,
  VARIANTS,
} from './content';
import { crystalMoments, crystalMoves } from './crystals';
import { deckRules } from './decks';
import { tableFacts } from './facts';
import { flagMoves, flagSteps } from './flags';
import { arrivalMoments, arrivalSteps } from './flight/arrival';
import { flightMoves } from './flight/flight';
import { fuelMoves } from './flight/fuel';
import { recoveryMoments, recoverySteps } from './flight/recovery';
import { holeMoments, holeSteps } from './galaxy/black-hole';
import { board, placeNamed } from './galaxy/galaxy';
import { paint } from './galaxy/gestures';
import { withPicture } from './galaxy/zones';
import { generalSteps, nameGeneral } from './general';
import { lab } from './lab';
import { ruleSettings } from './rule-settings';
import { type Settings, settings } from './settings';
import { setupSteps, unbox } from './setup';
import { shipFacts } from './ship-facts';
import { playing, type SpaceScenario, type SpaceTable, shipOf, type Tile } from './state';
import { give } from './trade';
import { payActions, turnMoments, turnMoves, turnSteps } from './turn';
import { verbs } from './verbs';
import { wording } from './wording';

const game: Game<SpaceTable> = {
  id: 'space-borne',
  name: 'Space Borne',
  steps: {
    ...sharedSteps,
    ...setupSteps,
    ...turnSteps,
    ...arrivalSteps,
    ...missionSteps,
    ...recoverySteps,
    ...battleSteps,
    ...damageSteps,
    ...holeSteps,
    ...flagSteps,
    ...generalSteps,
  },
  moves: {
    ...flightMoves,
    ...fuelMoves,
    ...actionMoves,
    ...crystalMoves,
    ...flagMoves,
    give,
    ...sharedMoves,
    ...turnMoves,
  },
  facts: [...coreFacts, ...tableFacts, ...shipFacts, ...effectFacts],
  unbox,
  identify: (table, kind, id) => (kind === 'place' ? placeNamed(table, id) : undefined),
  watch(table): void {
    payActions(table);
    watchGoals(table);
  },
  conceal,
};

function held(table: SpaceTable, player: string): Piece[] {
  const { pilots, stickers, seats, players, crews } = table.scenario;
  const seat = sure(seats[players.indexOf(player)], 'a seat');
  const id = shipOf(table, player).pilot;
  const known = crews.get(seat)?.get(id);
  if (known) return known;
  const pilot = pilots.get(id);
  const pieces = [
    ...(pilot ? [pilot] : []),
    ...(seat.stickers ?? []).map((each) => sure(stickers.get(each), 'a sticker')),
  ];
  crews.set(seat, (crews.get(seat) ?? new Map()).set(id, pieces));
  return pieces;
}

const vocabulary: Vocabulary<SpaceTable> = {
  verbs: { ...verbs, ...sharedVerbs, place: placeWithTiles },
  moments: {
    ...sharedMoments,
    ...turnMoments,
    ...arrivalMoments,
    ...actionMoments,
    ...damageMoments,
    ...pirateMoments,
    ...recoveryMoments,
    ...battleMoments,
    ...missionMoments,
    ...crystalMoments,
    ...holeMoments,
  },
  periods: {
    turn: {
      description: "A turn's actions, also between flicks.",
      whose: playerToAct,
    },
    ...missionPeriods,
  },
  settings,
  tokens: tokenRules,
  board,
  cards: cardRules,
  wording,
  playing,
  held,
  ended: nameGeneral,
};

export const spaceBorne: GameDefinition<SpaceContent> = {
  game,
  vocabulary,
  kinds: { tiles: 'Tile', pilots: 'Pilot', stickers: 'Sticker' },
  definitions,
  cardKeys,
  tokenKeys: physicalKeys,
  scenarioKeys,
  overlays: [
    { scenarioKey: 'mode', packKey: 'modes', values: MODES, fallback: DEFAULTS.mode },
    { scenarioKey: 'variant', packKey: 'variants', values: VARIANTS, fallback: DEFAULTS.variant },
  ],
  ruleSettings,
  campaign,
  decks: deckRules,
  lab,
  paint,
  alternatives: { flick: ['velocity', 'to'] },
  namedAfter: (kind, entry) => (kind === 'card' && isBarePirateCard(entry) ? 'tile' : undefined),
  players: (content) => seatsOf(content).map(({ color }) => color),
  names,
  check,
  lints,
  build(content, scenario): SpaceScenario {
    const { program } = scenario;
    const printed = program.rules as Settings;
    const tiles = program.pieces('tile', content.tiles, (tile) => ({
      type: tile.kind,
      count: tile.count ?? 1,
      zones: withPicture(tile, printed),
    }));
    return {
      ...scenario,
      mode: content.mode ?? DEFAULTS.mode,
      variant: content.variant ?? DEFAULTS.variant,
      seats: seatsOf(content),
      rings: content.galaxy?.rings ?? DEFAULTS.rings,
      pins: new Map(Object.entries(content.galaxy?.tiles ?? {}).map(([place, id]) => [Number(place), id])),
      fill: content.galaxy?.fill ?? 'random',
      legacy: content.legacy ?? {},
      printed,
      tiles: tiles as Map<string, Tile>,
      tokensWithZones: [...program.tokens.values()].filter((token) => (token as SpaceTokenText).zones),
      pilots: program.pieces('pilot', content.pilots, () => ({})),
      crews: new WeakMap(),
      stickers: program.pieces('sticker', content.stickers, ({ tier = 1 }) => ({ tier })),
    };
  },
};
