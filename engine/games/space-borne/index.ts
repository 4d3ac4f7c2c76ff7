// Space Borne: The Black Hole Initiative, by John Garcia (Meeple Mania Games).

import type { GameDefinition } from '../../content/definition';
import { alike, indexIn, listOf, sure } from '../../core/data';
import { coreFacts } from '../../core/facts';
import type { Game } from '../../core/game';
import { effectFacts } from '../../effects/facts';
import { watchGoals } from '../../effects/goals';
import type { Piece } from '../../effects/program';
import { numberedSettings } from '../../effects/settings';
import { sharedMoments, sharedMoves, sharedSteps, sharedVerbs } from '../../effects/shared';
import { playerToAct } from '../../effects/turns';
import { placeWithTiles } from '../../effects/verbs/pieces';
import type { Vocabulary } from '../../effects/vocabulary';
import { actionMoments, actionMoves } from './actions';
import { battleMoments, battleSteps } from './battle/battle';
import { damageMoments, damageSteps } from './battle/damage';
import { missionMoments, missionPeriods, missionSteps } from './battle/mission';
import { pirateMoments, tokenRules } from './battle/pirates';
import { haul } from './bots/hauling';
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
  type Seat,
  type SpaceContent,
  type SpaceTokenText,
  scenarioKeys,
  seatsOf,
  VARIANTS,
} from './content';
import { copyState } from './copy';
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
import { type Crew, playing, type SpaceScenario, type SpaceTable, shipOf, type Tile } from './state';
import { give } from './trade';
import { payActions, turnMoments, turnMoves, turnSteps } from './turn';
import { verbs } from './verbs';
import { wording } from './wording';

const game: Game<SpaceTable> = {
  id: 'space-borne',
  name: 'Space Borne',
  steps: alike({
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
  }),
  moves: alike({
    ...flightMoves,
    ...fuelMoves,
    ...actionMoves,
    ...crystalMoves,
    ...flagMoves,
    give,
    ...sharedMoves,
    ...turnMoves,
  }),
  facts: [...coreFacts, ...tableFacts, ...shipFacts, ...effectFacts],
  unbox,
  copy: copyState,
  identify: (table, kind, id) => (kind === 'place' ? placeNamed(table, id) : undefined),
  watch(table): void {
    payActions(table);
    watchGoals(table);
  },
  conceal,
};

function held(table: SpaceTable, player: string): Piece[] {
  const { seats, players, crews } = table.scenario;
  const index = indexIn(players, player);
  const { pilot } = shipOf(table, player);
  const known = crews[index];
  if (known !== undefined && known.seat === seats[index] && known.pilot === pilot) return known.pieces;
  crews[index] = crewOf(table.scenario, sure(seats[index], 'a seat'), pilot);
  return crews[index].pieces;
}

function crewOf({ pilots, stickers }: SpaceScenario, seat: Seat, pilot: string): Crew {
  const stuck = (seat.stickers ?? []).map((each) => sure(stickers.get(each), 'a sticker'));
  return { seat, pilot, pieces: [...listOf(pilots.get(pilot)), ...stuck] };
}

const vocabulary: Vocabulary<SpaceTable> = {
  verbs: alike({ ...verbs, ...sharedVerbs, place: placeWithTiles }),
  moments: alike({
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
  }),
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
  haul,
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
    // The merged mapping is a hash table, and slow to read.
    const printed = Object.fromEntries(Object.entries(program.rules)) as Settings;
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
      crews: scenario.players.map(() => undefined),
      stickers: program.pieces('sticker', content.stickers, ({ tier = 1 }) => ({ tier })),
      // Last, since any piece may modify a setting.
      ...numberedSettings(scenario),
    };
  },
};
