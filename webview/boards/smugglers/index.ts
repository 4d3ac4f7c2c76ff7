import type { GameView } from '../view';

export const smugglersView: GameView | undefined = undefined;
