// Pirates, bases and patrols.
import { takeOut } from '../../../core/data';
import { tell } from '../../../core/events';
import { count, idOf } from '../../../core/fact-types';
import { chance } from '../../../core/random';
import { nextDraw } from '../../../core/run';
import { counted, titled } from '../../../core/words';
import { happen } from '../../../effects/moments';
import { placeToken } from '../../../effects/tokens';
import type { Moment, Moments, TokenRule } from '../../../effects/vocabulary';
import { DEFAULTS, type TileKind } from '../content';
import { destroyFlags, earnFlags } from '../flags';
import { exists, placeName, placesOfTile, tileAt } from '../galaxy/galaxy';
import { isAmong, type Place, ringOf, timesIn } from '../galaxy/hex';
import { report, rule, type SpaceTable } from '../state';

export type Supplied = 'pirate' | 'base' | 'patrol';

export function piratesOn(table: SpaceTable, place: Place): number {
  return timesIn(table.state.pirates, place);
}

export function setPirates(table: SpaceTable, place: Place, amount: number): void {
  const { pirates } = table.state;
  const had = piratesOn(table, place);
  let first = 0;
  while (first < pirates.length && (pirates[first] as Place) < place) first++;
  if (amount < had) pirates.splice(first, had - Math.max(0, amount));
  for (let added = had; added < amount; added++) pirates.splice(first, 0, place);
}

/** The pirates on one tile. */
export interface Fleet {
  place: Place;
  size: number;
}

/** Those of at least `least` pirates. */
export function fleetsOf({ state: { pirates } }: SpaceTable, least: number = 1): Fleet[] {
  const fleets: Fleet[] = [];
  for (let first = 0; first + least <= pirates.length; first++) {
    const place = pirates[first] as Place;
    if (pirates[first + least - 1] !== place) continue;
    let size = least;
    while (first + size < pirates.length && pirates[first + size] === place) size++;
    fleets.push({ place, size });
    first += size - 1;
  }
  return fleets;
}

export function supplyOf({ scenario, state }: SpaceTable, token: Supplied): number {
  const { printed } = scenario;
  if (token === 'pirate') return printed['pirate-supply'] - state.pirates.length - state.gone.pirate;
  if (token === 'base') return printed['base-supply'] - state.bases.length - state.gone.base;
  return printed['patrol-supply'] - state.patrols.length - state.gone.patrol;
}

/** Whether a base stands on a colour's planet, moon or satellite. */
export function baseOn(table: SpaceTable, kind: TileKind, colour: string): boolean {
  for (const place of table.state.bases) {
    const { type, color } = tileAt(table, place);
    if (type === kind && color === colour) return true;
  }
  return false;
}

/** In a galaxy too small to have an Outer Rim, pirates go everywhere. */
export function onRim({ scenario }: SpaceTable, place: Place): boolean {
  return ringOf(place) >= Math.max(DEFAULTS.rings, scenario.rings);
}

/** The tile that a pirate card names; one of them at random if there are several. */
export function pirateCardPlace(table: SpaceTable, card: string): Place | undefined {
  const dealt = placesOfTile(table, card);
  if (dealt.length === 1) return exists(table, dealt[0] as Place) ? dealt[0] : undefined;
  const places = dealt.filter((place) => exists(table, place));
  return places[
    places.length > 1 ? Math.floor(chance(table.state.seed, 'pirate', nextDraw(table, 'pirate')) * places.length) : 0
  ];
}

function announce(
  table: SpaceTable,
  type: string,
  ruleId: string | undefined,
  place: Place,
  text: (name: string) => string,
): void {
  if (table.events) tell(table, { type, rule: ruleId, places: [place] }, () => text(placeName(table, place)));
}

function runsOut(table: SpaceTable, token: Supplied): boolean {
  if (supplyOf(table, token) > 0) return false;
  tell(table, { type: 'supply-empty' }, () => `A ${token} is due, and there is none left.`);
  happen(table, 'supply-empty', { token });
  return true;
}

const pirate: TokenRule<SpaceTable> = {
  places: ({ state }) => [...state.pirates],
  put(table, at: Place): void {
    const { state } = table;
    if (onRim(table, at)) {
      announce(table, 'no-pirate', 'SB-MAP-5', at, (name) => `No pirate appears on the Outer Rim at ${name}.`);
    } else if (takeOut(state.patrols, at)) {
      announce(table, 'patrol', 'SB-PIRATE-2', at, (name) => `The patrol on ${name} stops a pirate, and leaves.`);
    } else if (!isAmong(state.bases, at) && piratesOn(table, at) + 1 >= rule['pirates-per-base'](table)) {
      placeToken(table, 'base', at);
    } else if (runsOut(table, 'pirate')) return;
    else if (isAmong(state.bases, at)) {
      state.gone.pirate += 1;
      announce(
        table,
        'pirate',
        'SB-PIRATE-4',
        at,
        (name) => `A pirate joins the base on ${name}, and leaves the supply for good.`,
      );
    } else {
      setPirates(table, at, piratesOn(table, at) + 1);
      announce(
        table,
        'pirate',
        table.cause === undefined ? 'SB-PIRATE-1' : undefined,
        at,
        (name) => `A pirate appears on ${name}.`,
      );
    }
  },
  take(table, at: Place): void {
    setPirates(table, at, piratesOn(table, at) - 1);
    announce(table, 'token', undefined, at, (name) => `A pirate leaves ${name}.`);
  },
};

const base: TokenRule<SpaceTable> = {
  places: ({ state }) => [...state.bases],
  put(table, at: Place): void {
    if (table.state.bases.includes(at) || onRim(table, at) || runsOut(table, 'base')) return;
    table.state.bases.push(at);
    setPirates(table, at, 0);
    announce(table, 'base', 'SB-PIRATE-3', at, (name) => `The pirates build a base on ${name}.`);
    const { type, color } = tileAt(table, at);
    if (type === 'planet' && color) destroyFlags(table, color);
  },
  take(table, at: Place): void {
    takeOut(table.state.bases, at);
    announce(
      table,
      'token',
      table.cause === undefined ? 'SB-BATTLE-3' : undefined,
      at,
      (name) => `The base on ${name} is destroyed.`,
    );
  },
};

const patrol: TokenRule<SpaceTable> = {
  places: ({ state }) => [...state.patrols],
  put(table, at: Place): void {
    if (table.state.patrols.includes(at) || runsOut(table, 'patrol')) return;
    table.state.patrols.push(at);
    announce(
      table,
      'patrol',
      table.cause === undefined ? 'SB-ACT-10' : undefined,
      at,
      (name) => `A patrol guards ${name}.`,
    );
  },
  take(table, at: Place): void {
    takeOut(table.state.patrols, at);
    announce(table, 'token', undefined, at, (name) => `The patrol leaves ${name}.`);
  },
};

export const tokenRules: Record<Supplied, TokenRule<SpaceTable>> = { pirate, base, patrol };

interface Attack {
  player: string;
  at: Place;
  amount: number;
  rule?: string;
}

export function destroyPirates(table: SpaceTable, attack: Attack): void {
  const amount = Math.min(attack.amount, piratesOn(table, attack.at));
  if (amount > 0) happen(table, 'attack', { ...attack, amount });
}

const attack: Moment<SpaceTable, Attack> = {
  description: 'A player destroys pirates, by an action or an effect.',
  data: { player: idOf('player'), at: idOf('place'), amount: count() },
  reads: (_, { player, amount }) => `${titled(player)} destroys ${counted(amount, 'pirate')}.`,
  apply(table, { player, at, amount: wanted, rule: ruleId }): void {
    const { now, turn } = table.state;
    const amount = Math.min(wanted, piratesOn(table, at));
    setPirates(table, at, piratesOn(table, at) - amount);
    report(table, 'attack', ruleId, player, () => `destroys ${counted(amount, 'pirate')} on ${placeName(table, at)}.`);
    if (player !== turn) return;
    const needed = rule['pirates-for-flag'](table, player);
    const earns = now.piratesDestroyed < needed && now.piratesDestroyed + amount >= needed;
    now.piratesDestroyed += amount;
    if (earns && table.scenario.variant === 'coop') earnFlags(table, player, 1, 'SB-COOP-1');
  },
};

export const pirateMoments: Moments<SpaceTable> = { attack };
