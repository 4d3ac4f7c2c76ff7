import type { EffectScenario } from '../effects/vocabulary';
import type { Project } from './focus';

/** What a host has besides its files. For completion, `paths` also holds the bundled files. */
export interface Library extends Project {
  /** The text of each rule of a game, by id. */
  rulesOf(game: string): Map<string, string>;
  /** The address of a picture of a piece. `key` is where it is in a pack: `cards`, `tiles`. */
  pictureOf(scenario: EffectScenario, key: string, id: string): string | undefined;
}
