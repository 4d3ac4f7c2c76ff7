import type { GameDefinition } from '../content/definition';
import { firefly } from './firefly';
import { sectorSurvey } from './sector-survey';
import { smugglers } from './smugglers';
import { spaceBorne } from './space-borne';
import { spaceMercenaries } from './space-mercenaries';

const ALL: GameDefinition[] = [spaceBorne, sectorSurvey, spaceMercenaries, smugglers, firefly];

export const GAMES: Map<string, GameDefinition> = new Map(ALL.map((definition) => [definition.game.id, definition]));
