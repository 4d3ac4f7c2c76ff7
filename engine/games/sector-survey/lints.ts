// What Sector Survey tells the shared lints, and its own.
import type { GameLints } from '../../lints/linting';
import { type SurveyContent, UPGRADE } from './content';

export const lints: GameLints<SurveyContent> = {
  own: () => [],
  idle: () => [],
  tags: [UPGRADE],
  words: {},
  most: {},
  tilesCalled: (_, name) => [name],
};
