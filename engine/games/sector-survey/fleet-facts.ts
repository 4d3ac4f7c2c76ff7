// The public names for pieces: where they are, their numbers, and which is in use.
import { distinct, own, takeOut } from '../../core/data';
import { count, idOf, idsOf } from '../../core/fact-types';
import type { FactFamily } from '../../core/facts';
import { PlayError } from '../../core/source';
import { counted, titled } from '../../core/words';
import { MOST } from './content';
import { addFigure } from './fleet';
import { stepsLeft } from './ranges';
import {
  activeFigure,
  type Berth,
  type Figure,
  figuresAt,
  figuresOf,
  fleetOf,
  kindOf,
  nameOf,
  rule,
  type Stats,
  type SurveyTable,
  statsOf,
  supplyOf,
  WAITING,
} from './state';

type Family = FactFamily<SurveyTable>;

function ofKind(table: SurveyTable, player: string, piece: string): Figure[] {
  return figuresOf(table, player).filter(({ kind }) => kind === piece);
}

function whyMisplaced(table: SurveyTable, player: string, piece: string, berths: Berth[]): string | undefined {
  const { name, station, supply } = kindOf(table, piece);
  if (berths.length - ofKind(table, player, piece).length > supplyOf(table, piece)) {
    return `The two players share ${counted(supply, name)}. Raise its \`supply\`.`;
  }
  if (station && berths.includes(WAITING)) return `A ${name} never waits. Give it a square.`;
  if (station && distinct(berths).length < berths.length) return 'Two Stations never share a square. Move one.';
  for (const at of berths.filter((berth) => berth !== WAITING)) {
    if (!table.scenario.grid.has(at)) return `${at} is not on this board. Choose another square.`;
    const other = figuresAt(table, at).find(
      ({ owner, kind }) => owner !== player || (station && kind !== piece && kindOf(table, kind).station),
    );
    if (other) return `${nameOf(table, other)} is on ${at}. Move it first, or choose another square.`;
  }
  return undefined;
}

/** A figure that is already where one is wanted stays the same figure, and so stays in use. */
function placeFigures(table: SurveyTable, player: string, piece: string, berths: Berth[]): void {
  const { state } = table;
  const why = whyMisplaced(table, player, piece, berths);
  if (why) throw new PlayError(why);
  const wanted = [...berths];
  const strays = ofKind(table, player, piece).filter(({ at }) => !takeOut(wanted, at));
  for (const at of wanted) Object.assign(strays.shift() ?? addFigure(table, player, piece, at), { at });
  state.figures = state.figures.filter((figure) => !strays.includes(figure));
  state.now.spent = state.now.spent.filter((id) => !strays.some((figure) => figure.id === id));
  if (!activeFigure(table)) state.now.active = null;
}

function activate(table: SurveyTable, value: string, figure: Figure | undefined): void {
  const { now, turn } = table.state;
  if (!figure && value !== 'none') throw new PlayError(`${titled(turn)} has no such piece to use. Place one first.`);
  now.active = figure?.id ?? null;
  if (figure) now.used ||= 1;
}

/** The ships that count for SS-WIN-3. */
export function countsAsShip(table: SurveyTable, player: string, kind: string): boolean {
  return !kindOf(table, kind).station || rule(table, 'stations-are-ships', player);
}

function statFact(stat: keyof Stats): Family {
  return {
    name: `PLAYER.PIECE.${stat}`,
    description: `The ${titled(stat)} of the player's pieces of a kind, with Upgrades but without \`${stat}-bonus\`.`,
    type: count(MOST),
    get: (table, player = '', piece = '') => statsOf(table, player, piece)[stat],
    set(table, value, player = '', piece = ''): void {
      statsOf(table, player, piece)[stat] = Number(value);
    },
  };
}

export const fleetFacts: Family[] = [
  {
    name: 'PLAYER.PIECE',
    description: "Where each of the player's pieces of a kind is: a square, or `waiting` in the Deployment Zone.",
    type: idsOf('berth'),
    get: (table, player = '', piece = '') => ofKind(table, player, piece).map(({ at }) => at),
    set: (table, berths, player = '', piece = '') => placeFigures(table, player, piece, berths as Berth[]),
  },
  statFact('move'),
  statFact('map'),
  {
    name: 'PLAYER.squares',
    description: "The squares that hold the player's pieces.",
    type: idsOf('place'),
    get: (table, player = '') => distinct(figuresOf(table, player).flatMap(({ at }) => (at === WAITING ? [] : at))),
  },
  {
    name: 'PLAYER.deployed.PIECE',
    description: 'How many of a kind the player has deployed. Starting ships and the free Station are not counted.',
    type: count(),
    get: (table, player = '', piece = '') => own(fleetOf(table, player).deployed, piece) ?? 0,
    set(table, value, player = '', piece = ''): void {
      fleetOf(table, player).deployed[piece] = Number(value);
    },
  },
  {
    name: 'PLAYER.deployed',
    description: 'How many ships the player has deployed, with Stations if `stations-are-ships`.',
    type: count(),
    get(table, player = ''): number {
      const { deployed } = fleetOf(table, player);
      let ships = 0;
      for (const kind in deployed) if (deployed[kind] && countsAsShip(table, player, kind)) ships += deployed[kind];
      return ships;
    },
  },
  {
    name: 'supply.PIECE',
    description: 'The figures of a kind that nobody owns.',
    type: count(),
    get: (table, piece = '') => supplyOf(table, piece),
  },
  {
    name: 'active',
    description:
      'The kind of the piece in use, or `none`. To a `move-bonus` or `map-bonus` it is the piece in question.',
    type: idOf('piece', true),
    get: (table) => activeFigure(table)?.kind ?? 'none',
    set: (table, piece) => activate(table, String(piece), ofKind(table, table.state.turn, String(piece))[0]),
  },
  {
    name: 'active-at',
    description: 'Where the piece in use is, or `none`. Setting it takes the piece that is there into use.',
    type: idOf('berth', true),
    get: (table) => activeFigure(table)?.at ?? 'none',
    set(table, berth): void {
      const there = figuresOf(table, table.state.turn).filter(({ at }) => at === berth);
      activate(table, String(berth), there.find(({ kind }) => kind === activeFigure(table)?.kind) ?? there[0]);
    },
  },
  {
    name: 'steps-left',
    description: 'Steps that the piece in use has left, or 0 with none in use.',
    type: count(),
    get(table): number {
      const figure = activeFigure(table);
      return figure ? stepsLeft(table, figure) : 0;
    },
  },
  {
    name: 'spent.PIECE',
    description: 'Where the pieces of a kind are that have had their use this turn, or are too new to have one.',
    type: idsOf('berth'),
    get: (table, piece = '') =>
      ofKind(table, table.state.turn, piece).flatMap(({ id, at }) => (table.state.now.spent.includes(id) ? at : [])),
    set(table, value, piece = ''): void {
      const { now, turn } = table.state;
      const berths = [...(value as Berth[])];
      const figures = ofKind(table, turn, piece);
      const spent = figures.filter(({ id, at }) => id !== now.active && takeOut(berths, at));
      if (berths.length > 0) throw new PlayError(`${titled(turn)} has no idle piece of that kind at ${berths[0]}.`);
      now.spent = [...now.spent.filter((id) => !figures.some((each) => each.id === id)), ...spent.map(({ id }) => id)];
    },
  },
];
