// Which pieces an export holds, and how many of each.
import { entriesOf } from '../../engine/cards/overflow';
import { isBasePack, kindOf } from '../../engine/content/files';
import { originsOf } from '../../engine/content/origins';
import { distinct, isMapping, type Json, own } from '../../engine/core/data';
import { joined, quoted } from '../../engine/core/words';
import type { Card, Piece } from '../../engine/effects/program';
import { eachMapping } from '../../engine/lints/mappings';
import { ART } from '../../webview/boards/art';
import { piecesOf } from '../../webview/drawing/piece';
import { pictureOf } from '../../webview/drawing/svg-text';
import { type Choices, ExportError, type Version } from './exporter';

export interface Lot {
  /** Where the piece is in a pack, such as `cards` or `tiles`. */
  key: string;
  piece: Piece & Partial<Card>;
  copies: number;
}

export const BOARD = 'board';

const placedCards = new WeakMap<Version, Set<unknown>>();

/** Whether an effect brings a card in from outside the game. */
function isPlaced(version: Version, id: string): boolean {
  const placed = placedCards.get(version) ?? new Set();
  if (!placedCards.has(version)) {
    eachMapping(version.assembled.content as unknown as Json, ({ place }) => {
      if (isMapping(place) && place.from === undefined) placed.add(place.card);
    });
    placedCards.set(version, placed);
  }
  return placed.has(id);
}

function copiesOf(version: Version, piece: Piece & { count?: number; supply?: number }): number {
  const { scenario, assembled } = version;
  if (piece.kind === 'card' && piece.count === 0 && isPlaced(version, piece.id)) return scenario.players.length;
  const setting = piece.kind === 'card' && own(assembled.table.definition.decks?.countedBy, piece.id);
  return setting
    ? Number(scenario.program.rules[setting])
    : (ART.get(scenario.game.id)?.copies?.(scenario, piece) ?? piece.count ?? piece.supply ?? 1);
}

/** A scenario is a whole table. A pack is what it adds or patches, unless it is a game's base. */
export function isWhole({ path }: Version, { all }: Choices): boolean {
  return all === true || kindOf(path) !== 'pack' || isBasePack(path);
}

function isWritten(version: Version, { key, piece }: Lot): boolean {
  const entry = own(entriesOf(version.assembled, key), piece.id) as object;
  return originsOf(entry).some(({ page }) => page.file === version.path);
}

/** Whoever has printed the other version needs each piece that looks different, and any more copies of the rest. */
function changedFrom(other: Version, version: Version, lot: Lot): Lot {
  const { key, piece } = lot;
  const old = own(piecesOf(other.scenario), key)?.get(piece.id);
  const look = ({ scenario, art }: Version): string | undefined => pictureOf(scenario, key, piece.id, { art });
  return old && look(other) === look(version) ? { ...lot, copies: lot.copies - copiesOf(other, old) } : lot;
}

/** What `only` may name. */
export function namesIn({ scenario }: Version): string[] {
  const kinds = Object.entries(piecesOf(scenario)).flatMap(([key, { size }]) => (size > 0 ? [key] : []));
  return distinct([...kinds, BOARD, ...scenario.program.decks.keys()]);
}

/** In the order written, with each deck's cards together. A piece with under `fewest` copies is left out. */
export function lotsOf(version: Version, choices: Choices, fewest: number = 1): Lot[] {
  const { only, against } = choices;
  const pieces = piecesOf(version.scenario);
  const decks = [...version.scenario.program.decks.keys()];
  const known = namesIn(version);
  const unknown = only?.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new ExportError(`There is no deck or kind of piece ${quoted(unknown)}. Choose from ${joined(known, 'or')}.`);
  }
  const deckOf = ({ piece }: Lot): number => decks.indexOf(piece.deck ?? '');
  return Object.entries(pieces)
    .flatMap(([key, ofKind]) =>
      [...ofKind.values()]
        .map((piece): Lot => ({ key, piece, copies: copiesOf(version, piece) }))
        .sort((a, b) => deckOf(a) - deckOf(b)),
    )
    .filter((lot) => isWhole(version, choices) || isWritten(version, lot))
    .filter(({ key, piece }) => !only || only.includes(key) || only.includes(piece.deck ?? ''))
    .map((lot) => (against ? changedFrom(against, version, lot) : lot))
    .filter(({ copies }) => copies >= fewest);
}
