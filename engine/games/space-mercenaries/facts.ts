// The facts of the table and of each ship.

import { distinct, isMapping, type Json } from '../../core/data';
import { count, type FactType, idOf, idsOf } from '../../core/fact-types';
import { type FactFamily, factFamily, fieldFact } from '../../core/facts';
import { PlayError } from '../../core/source';
import { counted, quoted } from '../../core/words';
import { pileFact } from '../../effects/facts';
import type { Square } from '../../grid/grid';
import { shiftMarks } from './asteroids';
import { withdraw } from './damage';
import { deviceOf, field, squaresOf, withdrawTokens } from './devices';
import { bonusOf } from './energy';
import type { Order } from './items';
import { readOrder, writeOrder } from './orders';
import { MOST_DICE, MOST_SLOTS } from './settings';
import { launch } from './setup';
import { MOST } from './ship-verbs';
import { budgetLeft } from './shop';
import { fieldedBy, type MercTable, type Phase, playing, type Ship, shipOf } from './state';
import { restartAt } from './turn';

type Family = FactFamily<MercTable>;

const FLAG: FactType = { kind: 'flag' };
const RULES_ONLY = { setting: 'The rules keep it.' };
const SECRET = { reading: 'It is secret.' };

const fact = factFamily<MercTable>;

function shipFact(key: keyof Ship, description: string, type: FactType, offLimits?: Family['offLimits']): Family {
  return { ...fieldFact(`PLAYER.${key}`, description, type, shipOf, key), offLimits };
}

function inPlay({ scenario }: MercTable, square: Square): Square {
  if (scenario.arena.inPlay.has(square)) return square;
  throw new PlayError(
    `${quoted(square)} is out of play with ${scenario.players.length} players. Choose another square.`,
  );
}

function setLeader(table: MercTable, player: string): void {
  // Once no ship is left, the last to fall is still called the leader.
  if (shipOf(table, player).at !== null) table.state.turn = player;
}

function setPhase(table: MercTable, phase: Phase): void {
  if (table.state.phase === 'shop') {
    if (phase === 'shop') return;
    launch(table);
  }
  restartAt(table, phase);
}

function setAsteroids(table: MercTable, squares: Square[]): void {
  const kept = distinct(squares.map((square) => inPlay(table, square)));
  for (const old of table.state.asteroids) if (!kept.includes(old)) shiftMarks(table, old, null);
  table.state.asteroids = kept;
}

function setSquare(table: MercTable, square: Square, player: string): void {
  const ship = shipOf(table, player);
  if (square === 'none') withdraw(table, player);
  else Object.assign(ship, { at: inPlay(table, square), shields: ship.at === null ? 1 : ship.shields });
}

function setShields(table: MercTable, shields: number, player: string): void {
  const ship = shipOf(table, player);
  if (ship.at !== null) ship.shields = shields;
}

function setMark(table: MercTable, square: Square, player: string): void {
  if (square !== 'none' && !table.state.asteroids.includes(square)) {
    throw new PlayError(`There is no asteroid on ${square} to mark. Set \`asteroids\` first.`);
  }
  shipOf(table, player).mark = square === 'none' ? null : square;
}

/** A token of that kind that stands there already becomes this player's. */
function setFielded(table: MercTable, squares: Square[], player: string, token: string): void {
  const { state } = table;
  const { supply } = deviceOf(table, token);
  withdrawTokens(table, player, token);
  state.fielded = state.fielded.filter((each) => each.token !== token || !squares.includes(each.at));
  state.tokens[token] = squaresOf(table, token).filter((at) => !squares.includes(at));
  for (const at of distinct(squares)) field(table, player, token, inPlay(table, at));
  if (squaresOf(table, token).length > supply) {
    throw new PlayError(`The supply has only ${counted(supply, `${token} token`)}. Raise its \`supply\`.`);
  }
}

function spelt(table: MercTable, order: Order | null): string {
  const written = writeOrder(table.scenario, order);
  return isMapping(written) ? Object.entries(written).flat().join(' ') : written;
}

function setProgram(table: MercTable, slots: string[], player: string): void {
  if (slots.length > MOST_SLOTS) throw new PlayError(`No program has more than ${MOST_SLOTS} slots.`);
  shipOf(table, player).orders = slots.map((slot) => {
    const [card = '', aim] = slot.split(' ');
    const order = readOrder(table.scenario, aim === undefined ? card : { [card]: aim });
    if (order && 'why' in order) throw new PlayError(order.why);
    return order;
  });
}

function setDice(table: MercTable, dice: number[], player: string): void {
  if (dice.length > MOST_DICE) throw new PlayError(`A player has at most ${MOST_DICE} energy dice.`);
  shipOf(table, player).dice = dice;
}

const leader = (name: string, description: string): Family =>
  fact(name, description, idOf('player'), ({ state }): Json => state.turn, setLeader);

/** In the order in which a saved position sets them. */
export const facts: Family[] = [
  leader('turn', 'The same as `leader`, since all play each turn at once.'),
  leader('leader', 'Who leads. A destroyed ship cannot.'),
  pileFact('PLAYER.items', 'What the player has bought.', false),
  pileFact('PLAYER.hand', 'Cards in hand, which only an expansion has.', false),
  {
    ...fact(
      'phase',
      '`shop`, `energy`, `program` or `resolve`. Setting it closes the shop, lays out the board and starts that phase afresh.',
      idOf('phase'),
      ({ state }) => state.phase,
      setPhase,
    ),
    offLimits: RULES_ONLY,
  },
  {
    ...fieldFact('slot', 'The slot being resolved, or 0.', count(MOST_SLOTS), ({ state }: MercTable) => state, 'slot'),
    offLimits: RULES_ONLY,
  },
  fact('ships', 'The players who still have a ship.', idsOf('player'), playing),
  fact('asteroids', 'The squares with an asteroid.', idsOf('place'), ({ state }) => state.asteroids, setAsteroids),
  {
    ...fact(
      'PLAYER.at',
      'The square of the ship, or `none` once it is destroyed.',
      idOf('place', true),
      (table, player) => shipOf(table, player).at ?? 'none',
      setSquare,
    ),
    offLimits: { setting: 'Use `fly` or `jump`.' },
  },
  fact('PLAYER.shields', 'Shields left.', count(MOST), (table, player) => shipOf(table, player).shields, setShields),
  {
    ...fact('PLAYER.budget', 'The budget, less the price of the items.', count(MOST, -MOST), budgetLeft),
    offLimits: SECRET,
  },
  shipFact('ready', 'The player has finished shopping, or has handed in a program.', FLAG, RULES_ONLY),
  fact(
    'PLAYER.dice',
    'The energy dice yet to be played.',
    { kind: 'list', of: count(20, 1), ordered: false },
    (table, player) => shipOf(table, player).dice,
    setDice,
  ),
  shipFact('rerolls', 'Rerolls left of the roll just made.', count(9), RULES_ONLY),
  shipFact('die', 'The die allotted to this turn, or 0.', count(20), SECRET),
  {
    ...fact(
      'PLAYER.program',
      "This turn's orders, such as `[north, blank, missile east]`.",
      { kind: 'list', of: { kind: 'text' }, ordered: true },
      (table, player) => shipOf(table, player).orders.map((order) => spelt(table, order)),
      setProgram,
    ),
    offLimits: SECRET,
  },
  shipFact('acted', 'The last slot in which the ship has acted this turn, or 0.', count(MOST_SLOTS), RULES_ONLY),
  shipFact('energy', 'Energy left while the slots resolve, or 0.', count(MOST)),
  fieldFact(
    'PLAYER.saved-energy',
    'Energy saved for, or drained from, the next total.',
    count(MOST, -MOST),
    shipOf,
    'saved',
  ),
  fact('PLAYER.energy-bonus', 'All that the next total adds to the die.', count(2 * MOST, -2 * MOST), bonusOf),
  shipFact('immune', 'Slots of immunity left, counting this one.', count(MOST)),
  shipFact('reflecting', 'Of those, the slots in which attacks are sent back.', count(MOST)),
  fact('PLAYER.hit', 'An attack of the action under way has damaged the ship.', FLAG, (table, player) => {
    return shipOf(table, player).hit;
  }),
  fact(
    'PLAYER.mark',
    'The square of the asteroid that the player has marked, or `none`.',
    idOf('place', true),
    (table, player) => shipOf(table, player).mark ?? 'none',
    setMark,
  ),
  fact(
    'PLAYER.tokens.OWN-TOKEN',
    "The squares of the player's own such tokens.",
    idsOf('place'),
    fieldedBy,
    setFielded,
  ),
];
