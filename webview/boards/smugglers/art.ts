import type { GameArt } from '../art';

export const smugglersArt: GameArt | undefined = undefined;
