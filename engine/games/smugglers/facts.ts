// The facts of the table and of each ship. "Save position" sets them in this order.

import { distinct, type Json } from '../../core/data';
import { count, type FactType, idOf, idsOf } from '../../core/fact-types';
import { type FactFamily, factFamily, fieldFact } from '../../core/facts';
import { PlayError } from '../../core/source';
import { quoted, titled } from '../../core/words';
import { pileFact } from '../../effects/facts';
import { keepInPlay } from '../../effects/lasting';
import { planetNamed, planetUnder } from './board';
import { combatOn, enemyOf } from './combat';
import { PARTS } from './content';
import { FLAG } from './event-data';
import { offerOn } from './market';
import { MOST_MOVEMENT, movementLeft, setMovement } from './movement';
import { MOST_POINTS } from './settings';
import { freePods, giveUp, type Kept, keptBy, load, strength, systemsTotal, unitsOf, unload } from './ship';
import { type Phase, type Ship, type SmugglersTable, shipOf, type TurnState } from './state';
import { restartTurn } from './turn';

type Family = FactFamily<SmugglersTable>;

/** What the largest Pods hold, with the largest bonus. */
const MOST_CARGO = 2 * MOST_POINTS;

const fact = factFamily<SmugglersTable>;

function ofShip(name: string, description: string, type: FactType, key: keyof Ship): Family {
  return fieldFact(`PLAYER.${name}`, description, type, shipOf, key);
}

function ofTurn(name: string, description: string, type: FactType, key: keyof TurnState): Family {
  return fieldFact(name, description, type, ({ state }: SmugglersTable) => state.now, key);
}

function kept(name: string, kind: Kept, description: string): Family {
  const replace = (table: SmugglersTable, cards: string[], player: string): void => {
    for (const card of keptBy(table, player, kind)) giveUp(table, player, card);
    for (const card of cards) keepInPlay(table, player, table.scenario.program.card(card));
  };
  return fact(`PLAYER.${name}`, description, idsOf(kind), (table, player) => keptBy(table, player, kind), replace);
}

const PLANET_PILES = ['slots', 'planetDeck', 'planetDiscards'] as const;

/** Each Planet card exists once, so it leaves the other piles, and those that it displaces go under the deck. */
function planetPile(name: string, pile: (typeof PLANET_PILES)[number], description: string): Family {
  const replace = (table: SmugglersTable, ids: string[]): void => {
    const { state } = table;
    const stray = ids.find((id) => planetNamed(table, id).fixed || !planetNamed(table, id).at);
    if (stray)
      throw new PlayError(`${quoted(stray)} is fixed or has no sector, so it is no Planet card. Name another.`);
    const displaced = state[pile].filter((id) => !ids.includes(id));
    for (const each of PLANET_PILES) state[each] = state[each].filter((id) => !ids.includes(id));
    state[pile] = distinct(ids);
    state[pile === 'planetDeck' ? 'planetDiscards' : 'planetDeck'].push(...displaced);
  };
  return fact(name, description, idsOf('planet', true), ({ state }) => state[pile], replace);
}

function placeShip(table: SmugglersTable, place: Json, player: string): void {
  const ship = shipOf(table, player);
  if (place !== 'none' && !table.scenario.grid.has(place)) {
    throw new PlayError(`${quoted(place)} is not on this board. Name a sector that is.`);
  }
  ship.away = place === 'none';
  if (!ship.away) ship.at = place as string;
}

function setCargo(table: SmugglersTable, cargo: string[], player: string): void {
  if (cargo.length > MOST_CARGO) throw new PlayError(`No ship holds over ${MOST_CARGO} goods. List fewer.`);
  shipOf(table, player).cargo = cargo;
}

function setUnits(table: SmugglersTable, units: number, player: string, good: string): void {
  const ship = shipOf(table, player);
  const more = Math.min(units - unitsOf(ship, good), MOST_CARGO - ship.cargo.length);
  if (more > 0) load(ship, good, more);
  else unload(ship, good, -more);
}

function isRichest(table: SmugglersTable, player: string): boolean {
  return table.scenario.players.every((other) => shipOf(table, other).credits <= shipOf(table, player).credits);
}

function enemyIn(table: SmugglersTable, player: string): string {
  const combat = combatOn(table);
  const enemy = combat && [combat.attacker, combat.defender].includes(player) && enemyOf(combat, player);
  return typeof enemy === 'string' ? enemy : 'none';
}

export const tableFacts: Family[] = [
  {
    ...fact(
      'turn',
      'Whose turn it is. Setting it gives that player a fresh turn, before the Destiny card.',
      idOf('player'),
      ({ state }) => state.turn,
      restartTurn,
    ),
    offLimits: { setting: 'Use `end-turn`.' },
  },
  fieldFact('first', 'Who begins each round.', idOf('player'), ({ state }: SmugglersTable) => state, 'first'),
  planetPile('slots', 'slots', 'The planets in the numbered slots, which are on the board with the fixed ones.'),
  planetPile('planet-deck', 'planetDeck', 'The Planet deck, top first. Cards left out go to its discards.'),
  planetPile('planet-discards', 'planetDiscards', "The Planet deck's discards, latest first."),
  {
    ...fact(
      'PLAYER.at',
      "The ship's sector, or `none` while it is off the board in a wormhole.",
      idOf('place', true),
      (table, player) => (shipOf(table, player).away ? 'none' : shipOf(table, player).at),
      placeShip,
    ),
    offLimits: { setting: 'Use `warp`.' },
  },
  ...PARTS.map((part) => ofShip(part, `${titled(part)} on the ship sheet, without cards.`, count(MOST_POINTS), part)),
  ofShip('credits', 'Credits held.', count(), 'credits'),
  ofShip('bounty', "The Bounty on this player's head.", count(), 'bounty'),
  fact('PLAYER.cargo', 'A good for each unit aboard.', idsOf('good'), (t, player) => shipOf(t, player).cargo, setCargo),
  fact(
    'PLAYER.GOOD',
    'The units of one good aboard.',
    count(MOST_CARGO),
    (table, player, good) => unitsOf(shipOf(table, player), good),
    setUnits,
  ),
  ofShip('run', 'Own turns left for a run, counting one under way. 0 with no run.', count(MOST_POINTS), 'run'),
  ofShip('deliveries', 'Runs delivered.', count(), 'deliveries'),
  ofShip('victorious', 'Whether the player won their last combat.', FLAG, 'victorious'),
  kept('equipment', 'equipment', 'Equipment held.'),
  kept('friends', 'friend', 'Friends held.'),
  pileFact('PLAYER.hand', "Cards held from a designer's own deck.", false),
  ...(['engines', 'shields', 'lasers', 'pods'] as const).map((system) =>
    fact(`PLAYER.total-${system}`, `${titled(system)} as they count now, with cards.`, count(), (table, player) =>
      strength(table, player, system),
    ),
  ),
  fact('PLAYER.systems', 'The five systems added up, without cards.', count(), (table, player) =>
    systemsTotal(shipOf(table, player)),
  ),
  fact('PLAYER.free-pods', 'Room for more goods.', count(), freePods),
  fact(
    'PLAYER.planet',
    "The planet in the ship's sector, or `none`.",
    idOf('planet', true),
    (table, player) => planetUnder(table, player)?.id ?? 'none',
  ),
  fact('PLAYER.richest', 'Whether nobody has more credits.', FLAG, isRichest),
  fact('PLAYER.enemy', 'The player that this one is in combat with, or `none`.', idOf('player', true), enemyIn),
];

/** These come after the cards in play, on which movement depends. */
export const turnFacts: Family[] = [
  {
    ...fact(
      'phase',
      '`destiny` before the draw, then `move`, then `planet` once the ship has landed.',
      idOf('phase'),
      ({ state }) => state.now.phase,
      ({ state }, phase: Phase) => {
        state.now.phase = phase;
      },
    ),
    offLimits: { setting: 'Use `draw`, `gain-movement` or `end-turn`.' },
  },
  fact('movement', 'Sectors that the active ship may still move.', count(MOST_MOVEMENT), movementLeft, setMovement),
  ofTurn('anomalies-used', 'Wormholes and slingshots used this turn.', count(), 'anomalies'),
  ofTurn('upgrading', 'Whether an upgrade has been bought this turn.', FLAG, 'upgrading'),
  fact('offer.available', "The Availability of a planet's offer, or 0.", count(), (t) => offerOn(t)?.available ?? 0),
  fact('offer.price', "The unit price of a planet's offer, or 0.", count(), (table) => offerOn(table)?.price ?? 0),
];
