import { fireflyView } from './firefly';
import { sectorSurveyView } from './sector-survey';
import { smugglersView } from './smugglers';
import { spaceBorneView } from './space-borne';
import { spaceMercenariesView } from './space-mercenaries';
import type { GameView } from './view';

/** By the id of the game. */
export const VIEWS = new Map<string, GameView>([
  ['space-borne', spaceBorneView],
  ['sector-survey', sectorSurveyView],
  ['space-mercenaries', spaceMercenariesView],
  ['smugglers', smugglersView],
  ['firefly', fireflyView],
]);
