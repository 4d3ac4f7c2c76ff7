// What the content gate needs to know of a game.
import type { Mapping } from '../core/data';
import type { Names } from '../core/facts';
import type { Game } from '../core/game';
import type { TProperties, TSchema } from '../core/schema';
import type { SharedContent } from '../effects/language';
import type { EffectScenario, Vocabulary } from '../effects/vocabulary';
import type { ProblemCode } from './problem';

/** Every layer of a scenario, merged. */
export interface Content extends SharedContent {
  name?: string;
  seed?: number;
  given?: Mapping;
}

/** Reports a mistake on a value, or on its key. */
export type Report = (
  code: ProblemCode,
  message: string,
  parent: object,
  key: string | number,
  part?: 'key' | 'value',
) => void;

/** A scenario key, such as `mode`, that picks one of a pack's patches, such as `modes.pro`. */
export interface Overlay {
  scenarioKey: string;
  packKey: string;
  values: readonly string[];
  fallback: string;
}

export interface GameDefinition<C extends Content = Content> {
  game: Game;
  vocabulary: Vocabulary;
  /** Its own kinds of content, as their key in a pack and the definition of one entry. */
  kinds: Record<string, string>;
  definitions: Record<string, TSchema>;
  cardKeys: TProperties;
  tokenKeys: TProperties;
  scenarioKeys: TProperties;
  overlays: Overlay[];
  /** Sets of keys of which a mapping marked `x-check` must have exactly one. */
  alternatives: Record<string, string[]>;
  campaign?: { keys: TProperties };
  players(content: C): string[];
  /** Its own kinds of id. For a pack with no scenario, `alone` asks for every seat and place. */
  names(content: C, alone: boolean): Names;
  /** Its own cross-references. `everKnown` holds the ids of every layer, also those since removed. */
  check(content: C, report: Report, everKnown: Map<string, Set<string>>): void;
  build(content: C, scenario: EffectScenario): EffectScenario;
}
