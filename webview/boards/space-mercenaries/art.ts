import type { GameArt } from '../art';

export const spaceMercenariesArt: GameArt | undefined = undefined;
