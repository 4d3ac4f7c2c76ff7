import type { GameDefinition } from '../content/definition';
import { sectorSurvey } from './sector-survey';
import { smugglers } from './smugglers';
import { spaceBorne } from './space-borne';
import { spaceMercenaries } from './space-mercenaries';

const ALL: GameDefinition[] = [spaceBorne, sectorSurvey, spaceMercenaries, smugglers];

export const GAMES: Map<string, GameDefinition> = new Map(ALL.map((definition) => [definition.game.id, definition]));
