// Warnings about a map or cards that play, but are unlikely to be meant.
import type { GameLints } from '../../lints/linting';
import type { FireflyContent } from './content';

export const lints: GameLints<FireflyContent> = {
  own: () => [],
  idle: () => [],
  tags: [],
  words: {},
  most: {},
  tilesCalled: (_, name) => [name],
};
