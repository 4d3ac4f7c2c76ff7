import type { GameArt } from '../art';

export const sectorSurveyArt: GameArt | undefined = undefined;
