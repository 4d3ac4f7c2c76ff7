import type { GameDefinition } from '../content/definition';
import { spaceBorne } from './space-borne';

export const GAMES: Map<string, GameDefinition> = new Map(
  [spaceBorne].map((definition) => [definition.game.id, definition]),
);
