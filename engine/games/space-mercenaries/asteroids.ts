// Asteroids: where the dice put them, and what items do to them.
import { takeOut } from '../../core/data';
import { tell } from '../../core/events';
import { rollDie } from '../../core/run';
import { titled } from '../../core/words';
import type { TokenRule } from '../../effects/vocabulary';
import type { Square } from '../../grid/grid';
import { squareAt } from './arena';
import { damage } from './damage';
import { shootTokens } from './devices';
import { cited, fail, report, show } from './shown';
import { isEmpty, type MercTable, playing, rule, shipOf, shipOn } from './state';

/** The squares that a Simple Move could take a ship to, if nothing stood on them. */
export function exitsOf({ scenario: { arena } }: Pick<MercTable, 'scenario'>, at: Square): Square[] {
  const [x, y] = arena.grid.xy(at);
  const isStraight = (square: Square): boolean => arena.grid.xy(square)[0] === x || arena.grid.xy(square)[1] === y;
  return arena.grid.around(at).filter((square) => isStraight(square) && arena.inPlay.has(square));
}

function whyNoAsteroid(table: MercTable, square: Square): [rule: string, why: string] | undefined {
  if (!table.scenario.arena.inPlay.has(square)) return ['SM-RULING-9', 'it is out of play'];
  if (shipOn(table, square)) return ['SM-SETUP-10', 'a ship is there'];
  if (!isEmpty(table, square)) return ['SM-RULING-9', 'it is taken'];
  const isFree = (exit: Square): boolean =>
    exit !== square && !table.state.asteroids.includes(exit) && !shipOn(table, exit);
  const trapped = playing(table).find((player) => {
    const exits = exitsOf(table, shipOf(table, player).at as Square);
    return exits.includes(square) && !exits.some(isFree);
  });
  return trapped ? ['SM-SETUP-11', `it would leave ${titled(trapped)} no free move`] : undefined;
}

function asteroidsDue(table: MercTable): number {
  return rule(table, 'asteroids') + rule(table, 'asteroids-per-player') * table.scenario.players.length;
}

/** Rolls until as many stand as are due, or no square can take another. */
export function rollAsteroids(table: MercTable): void {
  const { state, scenario } = table;
  const { grid, squares } = scenario.arena;
  const sides = Math.max(rule(table, 'asteroid-die-sides'), grid.columns, grid.rows);
  const due = asteroidsDue(table);
  const hasRoom = (): boolean => state.asteroids.length < due && squares.some((each) => !whyNoAsteroid(table, each));
  for (let room = hasRoom(); room; ) {
    const [white, black] = [rollDie(table, sides, 'asteroids'), rollDie(table, sides, 'asteroids')];
    const mirrored = white !== black && rule(table, 'mirrored-asteroids');
    for (const square of mirrored ? [squareAt(white, black), squareAt(black, white)] : [squareAt(white, black)]) {
      if (!room) break;
      const [ruleId = 'SM-SETUP-9', why] = whyNoAsteroid(table, square) ?? [];
      if (!why) {
        state.asteroids.push(square);
        room = hasRoom();
      }
      tell(table, { type: 'asteroid', rule: ruleId, places: grid.has(square) ? [square] : [] }, () => {
        const result = why ? `no asteroid on ${square}, as ${why}` : `an asteroid on ${square}`;
        return `White ${white}, black ${black}: ${result}.`;
      });
    }
  }
}

/** Marks follow their asteroid, or go with it. */
export function shiftMarks({ state }: MercTable, from: Square, to: Square | null): void {
  for (const ship of Object.values(state.ships)) if (ship.mark === from) ship.mark = to;
}

export function breakAsteroid(table: MercTable, at: Square): void {
  if (!takeOut(table.state.asteroids, at)) return;
  shiftMarks(table, at, null);
  const details = { rule: cited(table, 'SM-RULING-10') };
  show(table, details, { kind: 'asteroid-gone', at }, () => `The asteroid on ${at} is gone.`);
}

/** For the shared `place`, `move` and `remove`, and for queries. */
export const asteroidToken: TokenRule<MercTable> = {
  places: ({ state }) => [...state.asteroids],
  put(table, place): void {
    const at = String(place);
    if (!isEmpty(table, at)) return;
    table.state.asteroids.push(at);
    const details = { rule: cited(table, 'SM-RULING-11') };
    show(table, details, { kind: 'deploy', at }, () => `An asteroid comes to ${at}.`);
  },
  take: (table, at) => breakAsteroid(table, String(at)),
  move(table, ...places): void {
    const [from, to] = places.map(String) as [Square, Square];
    if (!isEmpty(table, to) || !takeOut(table.state.asteroids, from)) return;
    table.state.asteroids.push(to);
    shiftMarks(table, from, to);
    const details = { rule: cited(table, 'SM-RULING-11') };
    show(table, details, { kind: 'asteroid', from, to }, () => `The asteroid on ${from} moves to ${to}.`);
  },
};

export function markAsteroid(table: MercTable, player: string, at: Square): void {
  const ship = shipOf(table, player);
  if (!table.state.asteroids.includes(at)) fail(table, player, () => `there is no asteroid on ${at}.`);
  else if (ship.mark !== null && !rule(table, 'marks-replace', player)) {
    fail(table, player, () => `the asteroid on ${ship.mark} is marked already.`, 'SM-ITEM-10');
  } else {
    ship.mark = at;
    report(table, 'SM-ITEM-10', player, { kind: 'mark', at }, () => `marks the asteroid on ${at}.`);
  }
}

/** Draws the nearest asteroid of a ray to the ray's first square. */
export function pullAsteroid(table: MercTable, player: string, ray: Square[], amount: number): void {
  const { asteroids } = table.state;
  const distance = ray.findIndex((square) => asteroids.includes(square));
  const [from, to] = [ray[distance], ray[0]];
  if (from === undefined || to === undefined || from === to) {
    fail(table, player, () => (from ? 'the asteroid is alongside already.' : 'there is no asteroid that way.'));
    return;
  }
  const path = ray.slice(0, distance).reverse();
  const struck = path.findIndex((square) => (shipOn(table, square) ?? player) !== player);
  const enemy = struck < 0 ? undefined : shipOn(table, path[struck] as Square);
  if (enemy) {
    const beat = { kind: 'shot' as const, paths: [[from, ...path.slice(0, struck + 1)]] };
    report(table, 'SM-ITEM-13', player, beat, () => `hits ${titled(enemy)} with the asteroid on ${from}, which stays.`);
    damage(table, { player: enemy, amount, source: 'attack', by: player, rule: 'SM-ITEM-13' });
  } else if (!isEmpty(table, to)) fail(table, player, () => `${to} is not empty.`, 'SM-RULING-12');
  else {
    asteroids[asteroids.indexOf(from)] = to;
    shiftMarks(table, from, to);
    report(
      table,
      'SM-ITEM-12',
      player,
      { kind: 'asteroid', from, to },
      () => `pulls the asteroid from ${from} to ${to}.`,
    );
    for (const square of path) shootTokens(table, player, square);
  }
}
