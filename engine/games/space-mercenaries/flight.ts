// Moving a ship, or a token in its stead.
import { takeOut } from '../../core/data';
import { idOf } from '../../core/fact-types';
import type { Step, StepRules } from '../../core/game';
import { schedule } from '../../core/run';
import { titled } from '../../core/words';
import { happen } from '../../effects/moments';
import type { Moment, Moments } from '../../effects/vocabulary';
import type { Square } from '../../grid/grid';
import { damage } from './damage';
import { deviceOf, squaresOf, touchToken } from './devices';
import type { Ray } from './patterns';
import { cited, fail, report } from './shown';
import { type Fielded, isEmpty, type MercTable, rule, shipOf, shipOn, tokensOn } from './state';

/** One square at a time, since what a ship touches on its way may stop it. */
interface Flight extends Step, Ray {
  kind: 'flight';
  player: string;
  from: Square;
}

export function fly(table: MercTable, player: string, from: Square, { squares, cut }: Ray): void {
  if (squares.length > 0 || cut) schedule<Flight>(table, { kind: 'flight', player, from, squares: [...squares], cut });
}

interface Entry {
  player: string;
  at: Square;
  jump: boolean;
}

interface Collision {
  player: string;
  at: Square;
  into: 'asteroid' | 'ship';
  other: string;
}

export const flightSteps: StepRules<MercTable, Flight> = {
  flight: {
    run(table, { player, from, squares: [at, ...rest], cut }): void {
      if (shipOf(table, player).at !== from) return;
      if (at === undefined) {
        report(table, 'SM-RULING-8', player, { kind: 'bump', from }, () => 'stops at the edge.');
        const amount = rule(table, 'edge-damage', player);
        damage(table, { player, amount, source: 'collision', by: 'none', rule: 'SM-RULING-8' });
        return;
      }
      const other = at === from ? undefined : shipOn(table, at);
      if (other || table.state.asteroids.includes(at)) {
        happen<Collision>(table, 'collide', { player, at, into: other ? 'ship' : 'asteroid', other: other ?? 'none' });
        return;
      }
      happen<Entry>(table, 'enter', { player, at, jump: false });
      fly(table, player, at, { squares: rest, cut });
    },
  },
};

export function jump(table: MercTable, player: string, from: Square, at: Square, range: number): void {
  if (table.scenario.arena.grid.distance(from, at) > range) fail(table, player, () => `${at} is out of range.`);
  else if (!isEmpty(table, at)) fail(table, player, () => `${at} is not empty.`, 'SM-RULING-12');
  else happen<Entry>(table, 'enter', { player, at, jump: true });
}

/** The token stops short of the edge, an asteroid or a token, and stops on a ship, which touches it. */
export function steer(table: MercTable, fielded: Fielded, { squares }: Ray): void {
  const { token, owner, at: from } = fielded;
  const { name } = deviceOf(table, token);
  let to = from;
  for (const square of squares) {
    if (table.state.asteroids.includes(square) || tokensOn(table, square).length > 0) break;
    to = square;
    if (shipOn(table, square)) break;
  }
  if (to === from) {
    fail(table, owner, () => `${name} on ${from} is blocked.`, 'SM-RULING-13');
    return;
  }
  takeOut(squaresOf(table, token), from);
  squaresOf(table, token).push(to);
  fielded.at = to;
  report(table, 'SM-TOKEN-9', owner, { kind: 'steer', from, to }, () => `steers ${name} from ${from} to ${to}.`);
  const struck = shipOn(table, to);
  if (struck) touchToken(table, struck, token, to);
}

const enter: Moment<MercTable, Entry> = {
  description: 'A ship enters a square. Cancelled, it stays where it is and its move ends.',
  data: { player: idOf('player'), at: idOf('place'), jump: { kind: 'flag' } },
  reads: (_, { player, at }) => `${titled(player)} enters ${at}.`,
  apply(table, { player, at, jump }): 'nothing' | undefined {
    const ship = shipOf(table, player);
    const { at: from } = ship;
    // An interrupt may have filled the square.
    if (from === null || shipOn(table, at) || table.state.asteroids.includes(at)) return 'nothing';
    ship.at = at;
    const beat = { kind: jump ? 'jump' : 'fly', from, to: at } as const;
    report(table, cited(table, 'SM-TURN-3'), player, beat, () => `${jump ? 'jumps' : 'flies'} from ${from} to ${at}.`);
    for (const token of tokensOn(table, at)) touchToken(table, player, token, at);
    const tile = table.scenario.arena.tiles.get(at);
    if (tile !== undefined) happen(table, 'touch', { player, at, body: tile, owner: 'none' });
    return undefined;
  },
};

const collide: Moment<MercTable, Collision> = {
  description: 'A ship moves into an asteroid or a ship, and stops short. Cancelled, it does no damage.',
  data: { player: idOf('player'), at: idOf('place'), into: idOf('obstacle'), other: idOf('player', true) },
  reads: (_, { player, at }) => `${titled(player)} collides on ${at}.`,
  apply(table, { player, at, into, other }): void {
    const { at: from } = shipOf(table, player);
    if (from === null) return;
    const ruleId = into === 'ship' ? 'SM-TURN-9' : 'SM-TURN-8';
    const obstacle = (): string => (into === 'ship' ? titled(other) : 'the asteroid');
    report(table, ruleId, player, { kind: 'bump', from, to: at }, () => `runs into ${obstacle()} on ${at}.`);
    const hurt = (victim: string, by: string): void => {
      const amount = rule(table, into === 'ship' ? 'collision-damage' : 'asteroid-damage', victim);
      damage(table, { player: victim, amount, source: 'collision', by, rule: ruleId });
    };
    hurt(player, other);
    if (into === 'ship') hurt(other, player);
  },
};

export const flightMoments: Moments<MercTable> = { enter, collide };
