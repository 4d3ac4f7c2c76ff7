// Set-up: the galaxy, the ships, the decks and the first pirates.

import { copiesOf, distinct, range, repeated, sure, takeOut } from '../../core/data';
import { dotted } from '../../core/dotted';
import { tell } from '../../core/events';
import type { State, Step, StepRules } from '../../core/game';
import { shuffled } from '../../core/random';
import { inTurnOrder, schedule } from '../../core/run';
import { applyGiven } from '../../core/table';
import { counted } from '../../core/words';
import { happen } from '../../effects/moments';
import { handFor, pile, shuffle, toDiscards } from '../../effects/piles';
import { shuffleDecks, unboxContent } from '../../effects/unbox';
import { launchNewShip } from './battle/damage';
import { onRim, pirateCardPlace, piratesOn, setPirates, supplyOf } from './battle/pirates';
import { isBarePirateCard } from './cards';
import { COLOURS } from './content';
import { copyState } from './copy';
import { missionOn } from './family';
import { plantFlags } from './flags';
import { dealGalaxy } from './galaxy/deal';
import { placesOfTile } from './galaxy/galaxy';
import {
  entry,
  isFullGame,
  report,
  rule,
  type Ship,
  type SpaceScenario,
  type SpaceState,
  type SpaceTable,
  shipOf,
} from './state';
import { announceTurn, freshTurnState, readyTurn } from './turn';

/** The card that `black-hole-cards` counts. */
export const BLACK_HOLE_CARD = 'black-hole';

function shipInBox(pilot: string): Ship {
  return {
    pilot,
    position: [0, 0],
    at: 0,
    site: null,
    shields: 0,
    weapons: 0,
    pilots: 1,
    fuel: 0,
    reserve: 0,
    reserveOpen: false,
    actions: 0,
    recons: 0,
    strikes: 0,
    magicCrystals: 0,
    carrying: [],
    flags: 0,
    flagsDestroyed: 0,
    skips: false,
    challengers: [],
  };
}

/** A scenario that says whose turn it is also settles turn order for the deal and the rounds. */
function settleFirstPlayer(table: SpaceTable): void {
  const { players, legacy, given } = table.scenario;
  const told = given.find(({ fact }) => fact === 'turn')?.value as string | undefined;
  const senior = players.find((player) => rule['goes-first'](table, player));
  const first = told ?? legacy.general ?? senior ?? entry(shuffled(players, table.state.seed, 'first'), 0);
  Object.assign(table.state, { first, turn: first });
}

function packed(scenario: SpaceScenario, empty: State): SpaceState {
  const { seats, players, legacy } = scenario;
  const state = unboxContent(scenario, empty);
  const { counters = {}, used = [] } = legacy;
  const carried = Object.entries(counters).map(([id, value]) => [`campaign.${id}`, value]);
  return {
    ...state,
    counters: { ...state.counters, ...Object.fromEntries(carried) },
    uses: { ...state.uses, campaign: distinct(used).map((key) => ({ key, times: copiesOf(used, key) })) },
    stack: [{ kind: 'setup' }],
    first: state.turn,
    ships: Object.fromEntries(seats.map(({ color, pilot = 'none' }) => [color, shipInBox(pilot)])),
    tiles: {},
    laid: { ...legacy.tiles },
    stage: 0,
    swallowed: 0,
    pirates: [],
    bases: [],
    patrols: [],
    gone: { pirate: 0, base: 0, patrol: 0 },
    delivered: [],
    deliverers: [],
    dropped: [],
    flags: Object.fromEntries(
      COLOURS.map((planet) => [planet, Object.fromEntries(players.map((player) => [player, 0]))]),
    ),
    rulers: {},
    general: 'none',
    now: freshTurnState(),
  };
}

/** All that no seed changes. */
const boxes = new WeakMap<SpaceScenario, SpaceState>();

export function unbox(scenario: SpaceScenario, empty: State): SpaceState {
  const { seats } = scenario;
  const { seed } = empty;
  const box = boxes.get(scenario) ?? packed(scenario, empty);
  boxes.set(scenario, box);
  const state = copyState(box);
  state.seed = seed;
  state.tiles = dealGalaxy(scenario, seed);
  const spare = shuffled([...scenario.pilots.keys()], seed, 'pilots').filter(
    (id) => !seats.some(({ pilot }) => pilot === id),
  );
  for (const { color, pilot } of seats) sure(state.ships[color], 'a ship').pilot = pilot ?? spare.shift() ?? 'none';
  return state;
}

function isInPlay(table: SpaceTable, id: string): boolean {
  const card = table.scenario.program.card(id);
  const isDealt = (tile: string = ''): boolean => placesOfTile(table, tile).length > 0;
  if (card.deck === 'missions') {
    return table.scenario.variant === 'family' && isDealt(missionOn(table, id)?.destination);
  }
  if (['coordinates', 'pirates', 'bonus', 'events'].includes(card.deck) && !isFullGame(table)) return false;
  return isBarePirateCard(card) ? isDealt(id) : id !== BLACK_HOLE_CARD;
}

/** Cards that take effect when drawn are passed over, since the game has not begun. */
function dealCards(table: SpaceTable, player: string, deck: string, amount: number): void {
  const cards = pile(table, dotted('decks', deck));
  for (let at = 0, dealt = 0; at < cards.length && dealt < amount; ) {
    const hand = handFor(player, table.scenario.program.card(cards[at] as string));
    if (hand === undefined) at++;
    else {
      pile(table, hand).push(...cards.splice(at, 1));
      dealt++;
    }
  }
}

/** The piles that the coordinate deck is stacked from, top first and not yet shuffled. */
export function coordinatePiles(table: SpaceTable, cards: string[], events: string[]): string[][] {
  const count = rule['coordinate-piles'](table);
  const piles = range(count).map((index) => cards.filter((_, position) => position % count === index));
  const holes = table.scenario.program.cards.has(BLACK_HOLE_CARD) ? rule['black-hole-cards'](table) : 0;
  for (const [index, card] of repeated(BLACK_HOLE_CARD, holes).entries()) {
    piles[count - 1 - (index % count)]?.push(card);
  }
  const order = shuffled(range(count), table.state.seed, 'event-piles');
  for (const [index, card] of events.entries()) piles[entry(order, index % count)]?.push(card);
  return piles;
}

function stackCoordinates(table: SpaceTable): void {
  const events = pile(table, 'decks.events').splice(0, rule['event-cards'](table));
  const piles = coordinatePiles(table, pile(table, 'decks.coordinates'), events);
  table.state.piles['decks.coordinates'] = piles.flatMap((each) => shuffle(table, 'coordinates', each));
}

function placeOpeningPirates(table: SpaceTable): void {
  const deck = pile(table, 'decks.pirates');
  const wanted = Math.min(rule['starting-pirates'](table), supplyOf(table, 'pirate'));
  let placed = 0;
  for (const card of deck.filter((id) => isBarePirateCard(table.scenario.program.card(id)))) {
    if (placed === wanted) break;
    takeOut(deck, card);
    toDiscards(table, card);
    const place = pirateCardPlace(table, card);
    if (place === undefined || onRim(table, place) || piratesOn(table, place) + 1 >= rule['pirates-per-base'](table)) {
      continue;
    }
    setPirates(table, place, piratesOn(table, place) + 1);
    placed += 1;
  }
  tell(table, { type: 'setup', rule: 'SB-SETUP-5' }, () => `Set-up puts ${counted(placed, 'pirate')} in the galaxy.`);
}

function plantOpeningFlags(table: SpaceTable, player: string): void {
  if (table.scenario.legacy.general === player) {
    for (const planet of COLOURS) {
      plantFlags(
        table,
        player,
        planet,
        rule[`general-${planet === player ? 'home' : 'away'}-flags`](table, player),
        'SB-LEGACY-3',
      );
    }
  } else if (table.scenario.variant === 'semi-coop') {
    plantFlags(table, player, player, rule['home-flags'](table, player), 'SB-SEMI-1');
  }
}

export const setupSteps: StepRules<SpaceTable, (Step & { kind: 'setup' }) | (Step & { kind: 'begin' })> = {
  setup: {
    run(table): void {
      const { state, scenario } = table;
      state.stage = state.swallowed = Math.min(rule['starting-stage'](table), scenario.rings);
      settleFirstPlayer(table);
      shuffleDecks(table, (card) => isInPlay(table, card));
      const opening = entry(scenario.printed['starting-cards'], scenario.players.length - 2);
      for (const [order, player] of inTurnOrder(table).entries()) {
        launchNewShip(table, player);
        Object.assign(shipOf(table, player), {
          pilots: rule.pilots(table, player),
          magicCrystals: rule['magic-crystals'](table, player),
        });
        dealCards(table, player, 'coordinates', entry(opening, order) + rule['extra-starting-cards'](table, player));
        dealCards(table, player, 'bonus', rule['starting-bonus-cards'](table, player));
        const pilot = scenario.pilots.get(shipOf(table, player).pilot);
        if (pilot) report(table, 'setup', 'SB-SETUP-1', player, () => `starts at home with ${pilot.name}.`);
        plantOpeningFlags(table, player);
      }
      if (isFullGame(table)) {
        stackCoordinates(table);
        placeOpeningPirates(table);
      }
      happen(table, 'setup', {});
      schedule(table, { kind: 'begin' });
    },
  },
  begin: {
    run(table): void {
      // Pilots may have changed hands since the deal.
      settleFirstPlayer(table);
      Object.assign(table.state, { turnNumber: 1, round: 1 });
      readyTurn(table, table.state.first);
      applyGiven(table);
      announceTurn(table, true);
    },
  },
};
