import type { GameView } from '../view';

export const spaceMercenariesView: GameView | undefined = undefined;
