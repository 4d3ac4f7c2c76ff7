// The black hole grows: the track, the surge of pirates, then the tiles.
import { tell } from '../../../core/events';
import { count } from '../../../core/fact-types';
import type { Decision, Step, StepRules } from '../../../core/game';
import { inTurnOrder, schedule } from '../../../core/run';
import { halt } from '../../../effects/goals';
import { happen } from '../../../effects/moments';
import { readyDeck, reshuffle } from '../../../effects/piles';
import { resolveCard } from '../../../effects/play';
import type { Moment, Moments } from '../../../effects/vocabulary';
import { endFlight } from '../flight/flight';
import { startRecovery } from '../flight/recovery';
import { isFullGame, playing, report, type SpaceTable, shipOf } from '../state';
import { isBody } from './deal';
import { exists, nearestTiles, placeName, tileAt } from './galaxy';
import type { Place } from './hex';
import { centreShip } from './zones';

type HoleStep =
  | (Step & { kind: 'surge' })
  | (Step & { kind: 'restack' })
  | (Step & { kind: 'swallow' })
  | (Step & { kind: 'swallowed'; player: string })
  | (Step & { kind: 'wash-up'; player: string });

export function growBlackHole(table: SpaceTable): void {
  if (table.state.outcome === 'playing') happen(table, 'black-hole', { stage: table.state.stage + 1 });
}

const grows: Moment<SpaceTable> = {
  description: 'The black hole moves on to `stage`.',
  data: { stage: count() },
  reads: (_, { stage }) => `The black hole grows to stage ${stage}.`,
  apply(table): void {
    const stage = ++table.state.stage;
    tell(
      table,
      { type: 'stage', rule: isFullGame(table) ? 'SB-HOLE-2' : 'SB-FAMILY-5' },
      () => `The black hole grows to stage ${stage}.`,
    );
    for (const kind of isFullGame(table) ? ['surge', 'restack', 'swallow'] : ['swallow']) schedule(table, { kind });
  },
};

export const holeMoments: Moments<SpaceTable> = { 'black-hole': grows };

/** Takes away the rings up to the stage, and what stood on them (SB-RULING-13). */
export function removeRings(table: SpaceTable): number {
  const { state } = table;
  state.swallowed = state.stage;
  const stays = (place: unknown): boolean => exists(table, place as Place);
  const before = state.pirates.length;
  state.pirates = state.pirates.filter(stays);
  state.bases = state.bases.filter(stays);
  state.patrols = state.patrols.filter(stays);
  for (const [token, places] of Object.entries(state.tokens)) state.tokens[token] = places.filter(stays);
  for (const ship of Object.values(state.ships)) if (ship.site !== null && !stays(ship.site)) ship.site = null;
  return before - state.pirates.length;
}

/** For a position that has been set by hand, in which no recovery is due. */
export function washUpStranded(table: SpaceTable): void {
  for (const [player, { at }] of Object.entries(table.state.ships)) {
    if (!exists(table, at)) washUp(table, player, nearestTiles(table, at)[0] ?? at);
  }
}

function washUp(table: SpaceTable, player: string, place: Place): void {
  centreShip(table, player, place);
  if (!isBody(tileAt(table, place).type)) shipOf(table, player).site = null;
  endFlight(table, player);
}

export const holeSteps: StepRules<SpaceTable, HoleStep> = {
  surge: {
    run(table): void {
      const card = readyDeck(table, 'pirates').pop();
      tell(
        table,
        { type: 'surge', rule: 'SB-HOLE-3' },
        () => 'The bottom pirate card strikes, and the discards go back on top.',
      );
      if (card !== undefined) resolveCard(table, { you: table.state.turn }, table.scenario.program.card(card));
    },
  },
  restack: { run: (table) => reshuffle(table, 'pirates') },
  swallow: {
    run(table): void {
      const { state, scenario } = table;
      if (state.stage > scenario.rings) {
        halt(table, 'lost', 'black-hole', 'SB-END-2', 'The black hole has taken the last tile.');
        return;
      }
      state.gone.pirate += removeRings(table);
      const taken = state.stage === 1 ? 'The centre tile' : `Ring ${state.stage - 1}`;
      tell(table, { type: 'swallow', rule: 'SB-HOLE-4' }, () => `${taken} falls into the black hole.`);
      for (const player of inTurnOrder(table)) {
        if (exists(table, shipOf(table, player).at)) continue;
        schedule<HoleStep>(table, { kind: 'swallowed', player });
        schedule<HoleStep>(table, { kind: 'wash-up', player });
      }
    },
  },
  swallowed: {
    run(table, { player }): void {
      if (exists(table, shipOf(table, player).at) || !playing(table).includes(player) || !isFullGame(table)) return;
      report(table, 'swallowed', 'SB-HOLE-5', player, () => "'s ship is caught.");
      startRecovery(table, player, 'black-hole', 0);
    },
  },
  'wash-up': {
    decision(table, { player }): Decision | undefined {
      const { at } = shipOf(table, player);
      if (exists(table, at)) return undefined;
      return {
        id: 'wash-up',
        players: [player],
        rule: 'SB-RULING-11',
        about: 'place',
        answers: nearestTiles(table, at)
          .map(String)
          .slice(0, playing(table).includes(player) ? undefined : 1),
        label: (place) => placeName(table, Number(place)),
        prompt: () => 'Choose the tile where your ship comes back.',
      };
    },
    answer(table, { player }, place): void {
      washUp(table, player, Number(place));
      report(table, 'back', 'SB-RULING-11', player, () => `comes back on ${placeName(table, Number(place))}.`);
    },
  },
};
