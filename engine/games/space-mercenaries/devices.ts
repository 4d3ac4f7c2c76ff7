// Tokens that a player fields: whose they are, and what ships and shots do to them.
import { own, sure, takeOut } from '../../core/data';
import { idOf } from '../../core/fact-types';
import { counted, titled } from '../../core/words';
import { howMany } from '../../effects/evaluate';
import { happen } from '../../effects/moments';
import type { Token } from '../../effects/program';
import type { Moment, Moments } from '../../effects/vocabulary';
import type { Square } from '../../grid/grid';
import type { DeviceText } from './content';
import { cited, fail, report } from './shown';
import { type Fielded, fieldedBy, isEmpty, type MercTable, ownerOf, rule, shipOf, tokensOn } from './state';

export function deviceOf({ scenario }: MercTable, token: string): Token & Pick<DeviceText, 'limit'> {
  return sure(scenario.program.tokens.get(token), 'a token');
}

export function squaresOf({ state }: MercTable, token: string): Square[] {
  return sure(own(state.tokens, token), 'a token') as Square[];
}

/** How many more of a token a player may field. */
export function roomFor(table: MercTable, you: string, token: string): number {
  const { limit, supply } = deviceOf(table, token);
  const own = limit === undefined ? supply : howMany(table, { you }, limit) - fieldedBy(table, you, token).length;
  return Math.max(0, Math.min(own, supply - squaresOf(table, token).length));
}

export function field(table: MercTable, owner: string, token: string, at: Square): void {
  squaresOf(table, token).push(at);
  table.state.fielded.push({ token, at, owner });
}

export function withdrawTokens(table: MercTable, player: string, only?: string): void {
  const goes = ({ owner, token }: Fielded): boolean => owner === player && (only ?? token) === token;
  for (const { token, at } of table.state.fielded.filter(goes)) takeOut(squaresOf(table, token), at);
  table.state.fielded = table.state.fielded.filter((each) => !goes(each));
}

/** The shared verbs and facts know nothing of owners, so what they take away is forgotten here. */
export function forgetLost(table: MercTable): void {
  const { state } = table;
  const stands = ({ token, at }: Fielded): boolean => state.tokens[token]?.includes(at) ?? false;
  if (!state.fielded.every(stands)) state.fielded = state.fielded.filter(stands);
}

/** After the shared `move`, which puts a moved token last in its list. */
export function followMoved(table: MercTable): void {
  for (const each of table.state.fielded) {
    const squares = squaresOf(table, each.token);
    if (!squares.includes(each.at)) each.at = squares.at(-1) ?? each.at;
  }
}

/** Sets off one token under a ship. */
export function touchToken(table: MercTable, player: string, body: string, at: Square): void {
  const owner = ownerOf(table, body, at) ?? 'none';
  if (owner !== player || rule(table, 'touches-own-tokens', player))
    happen(table, 'touch', { player, at, body, owner });
}

/** What an attack does to the tokens on a square that it crosses. */
export function shootTokens(table: MercTable, player: string, at: Square): void {
  for (const token of tokensOn(table, at)) {
    const owner = ownerOf(table, token, at) ?? 'none';
    if (owner === player && rule(table, 'shots-spare-own-tokens', player)) continue;
    happen<Handled & { owner: string }>(table, 'shoot-token', { player, token, at, owner });
  }
}

export interface Handled {
  player: string;
  token: string;
  at: Square;
}

const handled = { player: idOf('player'), token: idOf('token'), at: idOf('place') };

const deploy: Moment<MercTable, Handled> = {
  description: 'A player puts a token of their own on the board.',
  data: handled,
  reads: (table, { player, token, at }) => `${titled(player)} deploys ${deviceOf(table, token).name} on ${at}.`,
  apply(table, { player, token, at }): 'nothing' | undefined {
    if (shipOf(table, player).at === null) return 'nothing';
    const { name } = deviceOf(table, token);
    if (roomFor(table, player, token) === 0) {
      const out = (): string => counted(fieldedBy(table, player, token).length, `${name} token`);
      fail(table, player, () => `with ${out()} out, there is no more to deploy.`, 'SM-TOKEN-4');
    } else if (!isEmpty(table, at)) fail(table, player, () => `${at} is not empty.`);
    else {
      field(table, player, token, at);
      report(table, cited(table, 'SM-RULING-11'), player, { kind: 'deploy', at }, () => `deploys ${name} on ${at}.`);
      return undefined;
    }
    return 'nothing';
  },
};

const shot: Moment<MercTable, Handled> = {
  description: "A player's attack destroys a token.",
  data: { ...handled, owner: idOf('player', true) },
  reads: (table, { player, token, at }) => `${titled(player)} destroys ${deviceOf(table, token).name} on ${at}.`,
  apply(table, { player, token, at }): 'nothing' | undefined {
    if (!takeOut(squaresOf(table, token), at)) return 'nothing';
    forgetLost(table);
    const { name } = deviceOf(table, token);
    report(table, 'SM-TOKEN-1', player, { kind: 'token-gone', at }, () => `destroys ${name} on ${at}.`);
    return undefined;
  },
};

const touch: Moment<MercTable> = {
  description: 'A ship enters the square of a token or a tile, or a token is steered onto it.',
  data: { player: idOf('player'), at: idOf('place'), body: idOf('body'), owner: idOf('player', true) },
  local: true,
  reads: (_, { player, body, at }) => `${titled(String(player))} touches ${titled(String(body))} on ${at}.`,
};

export const deviceMoments: Moments<MercTable> = { deploy, 'shoot-token': shot, touch };
