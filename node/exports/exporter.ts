// What every kind of export is given, and gives back. None touches a disk, so the command and the editor share them.
import type { Assembled } from '../../engine/content/assemble';
import type { Source } from '../../engine/content/files';
import type { Problem } from '../../engine/content/problem';
import type { EffectScenario } from '../../engine/effects/vocabulary';

/** A scenario, or a pack on its game's default table, that has no errors. */
export interface Version {
  path: string;
  scenario: EffectScenario;
  assembled: Assembled;
  /** Every file that it loads, the bundled ones too. */
  sources: Record<string, Source>;
  /** By path, each picture that a piece names, as a `data:` address. */
  art: Map<string, string>;
  /** By path, why each of the other pictures cannot be drawn. */
  faults: Map<string, string>;
}

export const PAPERS = ['a4', 'letter'] as const;
export const BACKS = ['none', 'long-edge', 'short-edge'] as const;
export const CARD_SIZES = ['poker', 'bridge', 'mini', 'tarot'] as const;

export const MOST_BLEED = 6;

/** The flags of `orrery export`. Lengths are in mm. */
export interface Choices {
  /** Every piece on the table, where a pack would give only its own. */
  all?: boolean;
  /** Kinds of piece, by their key in a pack; decks, by id; and `board`. */
  only?: string[];
  /** Only what differs from this. */
  against?: Version;
  paper?: (typeof PAPERS)[number];
  cardSize?: (typeof CARD_SIZES)[number];
  bleed?: number;
  /** The edge about which the printer turns the sheet. */
  backs?: (typeof BACKS)[number];
  /** Moves the backs right and down. */
  offset?: [x: number, y: number];
  /** The address of the folder in which Tabletop Simulator will find the sheets. */
  url?: string;
}

export interface Exported {
  /** One file's content; or, for a folder, each file's by its name. */
  content: Uint8Array | string | Map<string, Uint8Array | string>;
  /** Warnings. */
  problems: Problem[];
  /** What was made, with no full stop: "54 cards on 6 pages". */
  said: string;
}

/** `pause` is awaited between pages, so that an editor stays alive. It throws if the user has cancelled. */
export type Exporter = (version: Version, choices: Choices, pause: () => Promise<void>) => Promise<Exported>;

/** An export that cannot be made, with the way out. */
export class ExportError extends Error {}
