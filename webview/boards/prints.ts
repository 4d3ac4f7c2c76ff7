import { fireflyPrint } from './firefly/print';
import type { GamePrint } from './print';
import { sectorSurveyPrint } from './sector-survey/print';
import { smugglersPrint } from './smugglers/print';
import { spaceBornePrint } from './space-borne/print';
import { spaceMercenariesPrint } from './space-mercenaries/print';

/** By the id of the game. */
export const PRINTS = new Map<string, GamePrint>([
  ['space-borne', spaceBornePrint],
  ['sector-survey', sectorSurveyPrint],
  ['space-mercenaries', spaceMercenariesPrint],
  ['smugglers', smugglersPrint],
  ['firefly', fireflyPrint],
]);
