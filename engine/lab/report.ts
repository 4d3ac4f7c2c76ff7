// What a run of the lab found. It is plain data, so any host can show it. Intervals are 95%.
import type { Json, Scalar } from '../core/data';
import type { ScriptStep } from '../core/script';
import type { Span } from '../core/source';
import type { Fault } from './bots/play-out';

export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** Enough to play one game again, since the same scenario, seed and skill give the same game. */
export interface GameRef {
  /** Its place in the run, from 1. */
  number: number;
  /** For a game of a sweep, which of its values, from 0. Missing for the scenario as written. */
  point?: number;
  seed: number;
  /** A game that failed is `broken`, and its reason is the kind of fault. */
  outcome: string;
  reason: string;
  turns: number;
}

/** A playtest on the scenario, with `with` as its patch. */
export interface SavedGame {
  name: string;
  with: Record<string, Json>;
  steps: ScriptStep[];
}

export interface Ending {
  outcome: string;
  reason: string;
  /** It was won, and the goal's `winners` found nobody. */
  unclaimed?: boolean;
  /** The goal's own text. */
  text: string;
  games: number;
  examples: GameRef[];
}

/** A seat, a place in the turn order or a pilot. */
export interface Advantage {
  name: string;
  /** What went with it in every game: a seat's pilot, which has no row if all are fixed, or else a pilot's seat. */
  always?: string[];
  games: number;
  winRate: Estimate;
  /** Of its games that had a champion, such as a General, the share in which it was the champion. */
  championRate?: Estimate;
  /** The number of those games. */
  contests?: number;
}

export interface PieceUse {
  /** `card`, `tile`, `sticker` and so on. */
  kind: string;
  id: string;
  name: string;
  source?: Span;
  /** Games in which it was dealt, drawn, held or met. */
  cameUp: number;
  /** Games in which it was played or fired, and the times in all. Missing for a piece that cannot be. */
  used?: { games: number; times: number };
  /** The win rate where it came up, less that where it did not, in games that saw as many of its deck or kind. A correlation, not a cause. */
  withWinning?: Estimate;
  /** `withWinning` sets the games in which it was shuffled near the top against the rest, since nearly all saw it. */
  early?: boolean;
  /** Why coming up cannot be set against not coming up, and a sweep that would judge the piece. */
  unjudged?: { why: string; vary?: string };
  /** Players steer for it, so meeting it follows from a good game as much as it leads to one. */
  sought?: boolean;
  example?: GameRef;
}

/** Something about one piece or goal that a designer should look at. */
export interface Flag {
  kind: 'unlimited' | 'never-played' | 'never-fired' | 'never-reached' | 'by-hand' | 'strong' | 'weak' | 'too-common';
  piece: { kind: string; id: string; name: string; source?: Span };
  text: string;
  example?: GameRef;
}

export interface Heat {
  places: { place: Scalar; x: number; y: number; label: string }[];
  /** Events a game, in the order of `places`. */
  layers: { name: string; values: number[] }[];
}

/** Games that failed in the same way. */
export interface Broken extends Fault {
  games: number;
  example: GameRef;
  /** The example, shrunk to few steps that still fail in this way. */
  playtest?: SavedGame;
}

export interface Comparison {
  against: string;
  /** What differs in the content, in words: what was edited, and then what follows from that. */
  changes: string[];
  winRate: Estimate;
  /** This version's win rate less the other's, on the same seeds. */
  difference: Estimate;
  /** The same for a game's length. Missing with too few pairs. */
  turnsDifference?: Estimate;
  /** In plain words, and it admits when there is no evidence. */
  verdict: string;
  /** For campaigns: the share of titles that the other version's leader took, and this version's less that. */
  lead?: { leaderRate: Estimate; difference: Estimate; verdict: string };
  /** The seeds on which both games were won or lost. The differences are of these. */
  pairs: number;
  /** Pairs in which only this version, or only the other, was won. */
  gained: number;
  lost: number;
  examples: { gained: GameRef[]; lost: GameRef[] };
  /** Each version over the pairs alone, so that the two are as far apart as the differences say. */
  paired: Record<'before' | 'now', { winRate: number; meanTurns: number }>;
  /** The other version's broken and abandoned games, endings and mean length, to set beside this one's. */
  errors: number;
  abandoned: number;
  endings: Ending[];
  meanTurns: number;
  /** Saved playtests that pass under the other version and fail under this one. `step` counts from 1. */
  diverging: { file: string; name: string; index: number; step?: number; message: string; source: Span }[];
}

export interface Sweep {
  /** Such as `rules.hand-limit`. */
  path: string;
  /** The value as written, unless the files leave it out. */
  baseline?: Json;
  /** `difference` is from the scenario as written, on the same seeds. It is `clear` if it passes the verdict's bar. */
  points: {
    value: Json;
    winRate: Estimate;
    difference: Estimate;
    clear: boolean;
    /** For campaigns: how often the leader took the next title. */
    leaderRate?: Estimate;
    meanTurns: number;
    errors: number;
    abandoned: number;
  }[];
  target?: { winRate: number; nearest: Json };
  verdict: string;
}

export interface CampaignFindings {
  campaigns: number;
  /** The games on record. Their titles count towards a lead, and not towards `titles`. */
  recorded: number;
  /** By game after those: the times that it was won or lost, and how often whoever led before it was its champion. */
  games: { decided: number; winRate: Estimate; leaderRate?: Estimate }[];
  /** Each person's share of all titles, and how often they finished alone in the lead. */
  people: { name: string; titles: Estimate; leads: Estimate }[];
  /** How often the leader took the next title, against how often they would with no stickers or other legacy. */
  leaderRate: Estimate;
  fairRate: number;
  /** The verdict finds the two apart. */
  clear: boolean;
  verdict: string;
}

export interface Report {
  name: string;
  file: string;
  seed: number;
  bot: string;
  /** Fewer than were asked for if the run was cancelled. */
  games: number;
  cancelled?: boolean;
  errors: number;
  abandoned: number;
  decisions: number;
  seconds: number;
  /** The first seat's, leaving out games that erred or were abandoned. */
  winRate: Estimate;
  /** In a game whose players are rivals, the first seat. */
  rival?: string;
  endings: Ending[];
  /** The games of the win rate, by their length in turns. */
  lengths: { turns: number; won: number; other: number }[];
  meanTurns: number;
  /** Such as `Seat`, `Turn order` and `Pilot`, or `Seat and pilot` where the two always went together. */
  advantages: { title: string; rows: Advantage[]; caveat?: string }[];
  heat?: Heat;
  pieces: PieceUse[];
  flags: Flag[];
  broken: Broken[];
  /** What the figures do and do not mean, such as that hands are a model. */
  caveats: string[];
  comparison?: Comparison;
  sweep?: Sweep;
  campaign?: CampaignFindings;
}
