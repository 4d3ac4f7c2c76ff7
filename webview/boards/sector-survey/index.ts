import type { GameView } from '../view';

export const sectorSurveyView: GameView | undefined = undefined;
