// What the content gate needs to know of a game.
import type { Mapping } from '../core/data';
import type { Names } from '../core/facts';
import type { Game } from '../core/game';
import type { TProperties, TSchema } from '../core/schema';
import type { Pile } from '../decks/odds';
import type { SharedContent } from '../effects/language';
import type { Card } from '../effects/program';
import type { EffectScenario, EffectTable, Vocabulary } from '../effects/vocabulary';
import type { LabRules } from '../lab/bots/bot';
import type { GameLints } from '../lints/linting';
import type { Change } from './editing/changes';
import type { Nudge } from './editing/requests';
import type { Mend } from './fixes';
import type { Part } from './origins';
import type { ProblemCode } from './problem';

/** Every layer of a scenario, merged. */
export interface Content extends SharedContent {
  name?: string;
  seed?: number;
  given?: Mapping;
  begun?: number;
  glossary?: Record<string, string[]>;
}

/** Reports a mistake on a value, or on its key. */
export type Report = (
  code: ProblemCode,
  message: string,
  parent: object,
  key: string | number,
  part?: Part,
  mend?: Mend,
) => void;

/** A scenario key, such as `mode`, that picks one of a pack's patches, such as `modes.pro`. */
export interface Overlay {
  scenarioKey: string;
  packKey: string;
  values: readonly string[];
  fallback: string;
}

/** A campaign at a glance. */
export interface CampaignSheet {
  people: { name: string; colors: string[]; timesGeneral: number }[];
  games: { outcome: string; general?: string; sticker?: string }[];
  stickers: { id: string; name: string; text: string; tier: number; owner?: string }[];
  counters: Record<string, number>;
}

/** What a game with legacy rules makes of a campaign file, `F`. */
export interface CampaignRules<F = unknown, T extends EffectTable = EffectTable> {
  keys: TProperties;
  checkPlayers(file: F, scenario: T['scenario'], report: Report): void;
  /** The patch on the scenario once this many games have been played. */
  patch(file: F, scenario: T['scenario'], played: number): Mapping;
  /** Checks the record of one game against the table that it was played on. */
  checkGame(file: F, scenario: T['scenario'], played: number, report: Report): void;
  /** The record of a finished game, but for its sticker. */
  result(table: T): Mapping;
  /** What may be added to that record, such as each sticker of the best tier that its General can pick. */
  rewards(file: F, scenario: T['scenario'], result: Mapping): Mapping[];
  /** What the gate would make of `content`, which is the scenario's own with a `patch` on it, without the cost. */
  carry(scenario: T['scenario'], content: Mapping): T['scenario'];
  sheet(file: F, next: T['scenario']): CampaignSheet;
}

/** Where a game's decks are more than their cards, shuffled. */
export interface DeckRules<T extends EffectTable = EffectTable> {
  /** By card, the setting that takes the place of its `count`. */
  countedBy: Record<string, string>;
  /** For a deck that is really several, the name of the one that a card is in. */
  partOf(table: T, card: string): string | undefined;
  /** For a card whose back is not simply its deck's: the deck that it hides in, or its part and that part's colour. */
  backOf(card: Card): { deck?: string; part?: string; colour?: string };
  /** For a deck that is stacked from piles, those piles on a table just set up, top first. */
  pilesOf(table: T, deck: string): Pile[] | undefined;
}

/** What a gesture changes, by paths from the top of a scenario, and that in words. */
export interface Painted {
  changes: (Change | Nudge)[];
  said: string;
}

export interface GameDefinition<C extends Content = Content> {
  game: Game;
  vocabulary: Vocabulary;
  /** Its own kinds of content, as their key in a pack and the definition of one entry. */
  kinds: Record<string, string>;
  definitions: Record<string, TSchema>;
  cardKeys: TProperties;
  tokenKeys: TProperties;
  /** Keys that a pack and a scenario may both have, such as `board`. Layers patch them like any other. */
  packKeys?: TProperties;
  scenarioKeys: TProperties;
  overlays: Overlay[];
  /** Sets of keys of which a mapping marked `x-check` must have exactly one. */
  alternatives: Record<string, string[]>;
  /** The setting behind each rule that has one, for the log to link to. */
  ruleSettings: Record<string, string>;
  campaign?: CampaignRules;
  /** The kind of thing whose id an entry must share, if there is one. The two are renamed together. */
  namedAfter?(kind: string, entry: Mapping): string | undefined;
  decks?: DeckRules;
  lab?: LabRules;
  /** For a game whose board can be painted. A gesture is the game's own; one that it refuses throws an `EditError`. */
  paint?(scenario: EffectScenario, gesture: unknown): Painted;
  /** Its board is a pack's content, so a pack can be painted as a scenario can. */
  paintsPacks?: boolean;
  players(content: C): string[];
  /** Its own kinds of id. For a pack with no scenario, `alone` asks for every seat and place. */
  names(content: C, alone: boolean): Names;
  /** Its kinds of id that only some pieces of a kind have, each with that kind: Equipment is some of the cards. */
  subsets?: Record<string, string>;
  /** Its own cross-references. `everKnown` holds the ids of every layer, also those since removed. */
  check(content: C, report: Report, everKnown: Map<string, Set<string>>): void;
  lints: GameLints<C>;
  build(content: C, scenario: EffectScenario): EffectScenario;
}
