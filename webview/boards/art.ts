// What a game adds to the pictures of its pieces. It stands apart from the views, so that a host can draw without them.
import type { Container } from '@svgdotjs/svg.js';
import type { Box } from '../../engine/cards/fit';
import type { Piece } from '../../engine/effects/program';
import type { EffectScenario } from '../../engine/effects/vocabulary';
import { fireflyArt } from './firefly/art';
import { sectorSurveyArt } from './sector-survey/art';
import { smugglersArt } from './smugglers/art';
import { spaceBorneArt } from './space-borne/art';
import { spaceMercenariesArt } from './space-mercenaries/art';

export interface GameArt<S extends EffectScenario = EffectScenario> {
  /** Its own kinds of piece, by their key in a pack. */
  pieces(scenario: S): Record<string, Map<string, Piece>>;
  /** The colour behind a card's name, dark enough for white letters. */
  bandOf(piece: Piece): string;
  /** Fills the space that a card's layout leaves for art. */
  illustrate(parent: Container, scenario: S, piece: Piece, box: Box): void;
  /** Draws a tile or token about the origin, as the board does, and returns how far it reaches. */
  figure(parent: Container, scenario: S, piece: Piece): number;
  /** How many of a piece a table needs, where that is not its `count` or `supply`. */
  copies?(scenario: S, piece: Piece): number | undefined;
}

/** By the id of the game. */
export const ART = new Map<string, GameArt>([
  ['space-borne', spaceBorneArt],
  ['sector-survey', sectorSurveyArt],
  ['space-mercenaries', spaceMercenariesArt],
  ['smugglers', smugglersArt],
  ['firefly', fireflyArt],
]);
