import { spaceBorneView } from './space-borne';
import type { GameView } from './view';

/** By the id of the game. */
export const VIEWS = new Map<string, GameView>([['space-borne', spaceBorneView]]);
