// Which seats bots have, and what the bots are doing.

import { own } from '../../engine/core/data';
import type { GameEvent } from '../../engine/core/events';
import type { Move } from '../../engine/core/moves';
import type { Timeline } from '../../engine/core/timeline';
import type { EffectScenario } from '../../engine/effects/vocabulary';
import { skillsOf, usualSkillOf } from '../../engine/lab/bots/bots';
import type { PageState } from '../state/page-state';
import type { Store } from '../state/store';

/** Milliseconds for which a seated bot shows each move before making it. */
export const PACES = { slow: 2000, normal: 800, fast: 120 };

export interface BotPreferences {
  /** By game, the skill of each seat that a bot has. */
  seats?: Record<string, Record<string, string>>;
  /** The skill that suggests moves, and that plays people's seats to finish a turn or the game. */
  standIn?: string;
  pace?: keyof typeof PACES;
}

/** The move that a bot means to make. It holds only at the timeline that it was chosen for. */
export interface Intent {
  timeline: Timeline;
  player: string;
  skill: string;
  move: Move;
  why: string;
  /** What the board would play out if the move went just as meant. */
  preview?: GameEvent;
}

export interface BotState {
  paused?: boolean;
  /** Bots are playing every seat, with no animation, to the end of this. */
  finishing?: 'turn' | 'game';
  intent?: Intent;
}

export function setBots(store: Store, changes: BotState): void {
  store.set({ bots: { ...store.state.bots, ...changes } });
}

export function preferBots(store: Store, changes: BotPreferences): void {
  store.prefer({ bots: { ...store.state.preferences.bots, ...changes } });
}

export function skillsAt({ scenario }: Timeline): string[] {
  return skillsOf(scenario as EffectScenario);
}

/** Each bot's skill, by seat. An edit may have taken away a seat that was remembered. */
export function botSeats(timeline: Timeline, { opened, preferences }: PageState): Map<string, string> {
  const seats = Object.entries(own(preferences.bots?.seats, opened?.key ?? '') ?? {});
  const { players } = timeline.scenario;
  return new Map(seats.filter(([player, skill]) => players.includes(player) && skillsAt(timeline).includes(skill)));
}

/** With no skill, a person has the seat. */
export function seatBot(store: Store, player: string, skill: string | undefined): void {
  const { opened, preferences } = store.state;
  const key = opened?.key ?? '';
  const { [player]: _, ...others } = own(preferences.bots?.seats, key) ?? {};
  preferBots(store, { seats: { ...preferences.bots?.seats, [key]: skill ? { ...others, [player]: skill } : others } });
}

export function standInOf(timeline: Timeline, { preferences }: PageState): string {
  const chosen = skillsAt(timeline).find((skill) => skill === preferences.bots?.standIn);
  return chosen ?? usualSkillOf(timeline.scenario as EffectScenario);
}

export function intentAt(timeline: Timeline, { bots: { intent } }: PageState): Intent | undefined {
  return intent?.timeline === timeline ? intent : undefined;
}

/** Whether there are later steps, or this is a playtest as written. A bot plays over neither. */
export function isHistory({ at, line, branch }: Timeline): boolean {
  return at < line.steps.length || branch.written === true;
}
