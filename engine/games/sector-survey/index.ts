import type { GameDefinition } from '../../content/definition';

export const sectorSurvey: GameDefinition | undefined = undefined;
