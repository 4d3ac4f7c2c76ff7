// What a game puts on paper beside its cards: boards, tiles and counters, each at the size at which it is played.
import type { Container } from '@svgdotjs/svg.js';
import type { Piece } from '../../engine/effects/program';
import type { EffectScenario } from '../../engine/effects/vocabulary';
import type { Point } from '../../engine/physics/geometry';

/** Something that is cut out. A hexagon is flat-topped. */
export interface Cutout {
  name: string;
  shape: 'rectangle' | 'hexagon' | 'disc';
  /** In mm. */
  size: Point;
  copies: number;
  /** The colour under the drawing, which also fills the bleed. */
  ground: string;
  /** In mm, about its middle. */
  draw(parent: Container): void;
  /** For a piece that lies face down. */
  back?(parent: Container): void;
  /** Where it is best split over pages, in mm from its top left corner. */
  seams?: [across: number[], down: number[]];
  /** It only fills a gap, so it is printed after its like, where it can be skipped. */
  isBlank?: boolean;
  /** What the cut takes off, and how to keep it. */
  lost?: string;
}

export interface GamePrint<S extends EffectScenario = EffectScenario> {
  board(scenario: S): Cutout;
  /** What the rules put on the board and no pack lists, such as ships. */
  counters(scenario: S): Cutout[];
  /** One copy of a piece that is no card. */
  cutout(scenario: S, piece: Piece): Cutout;
  /** Kinds of piece, by their key in a pack, that are not cut out when the board is printed. */
  uncut?: string[];
  /** What players must know of a piece that has no room for words, beside its `text`. */
  notes?(scenario: S, piece: Piece): string[];
}
