// Asks a bot for a move, and takes that as an ordinary step. As in the lab, a bot gets the real table and reads only
// its seat's view: with the decks face down, the rules could not list the answers to some questions.

import { sure } from '../../engine/core/data';
import { endlessTurn, MOST_MOVES_A_TURN } from '../../engine/core/endless';
import type { GameEvent } from '../../engine/core/events';
import type { Scenario } from '../../engine/core/game';
import type { Move } from '../../engine/core/moves';
import { advance } from '../../engine/core/playthrough';
import { chance } from '../../engine/core/random';
import { pendingDecision } from '../../engine/core/run';
import { type ScriptStep, stepFor } from '../../engine/core/script';
import { PlayError } from '../../engine/core/source';
import type { Timeline } from '../../engine/core/timeline';
import type { EffectScenario, EffectTable } from '../../engine/effects/vocabulary';
import { asMade, type Bot } from '../../engine/lab/bots/bot';
import { botFor, labRulesOf } from '../../engine/lab/bots/bots';
import type { Notice } from '../state/page-state';
import type { Intent } from './seating';

const made = new WeakMap<Scenario, Map<string, Bot>>();

/** A bot lasts until the content changes. Its luck is keyed by where it joins, so a reload does not repeat it. */
function botAt({ scenario, at }: Timeline, player: string, skill: string): Bot {
  const bots = made.get(scenario) ?? new Map<string, Bot>();
  const key = `${player} ${skill}`;
  const seed = chance(scenario.seed, 'bots', at) * 2 ** 32;
  const bot = bots.get(key) ?? botFor(scenario as EffectScenario, player, skill, seed);
  made.set(scenario, bots.set(key, bot));
  return bot;
}

function refuseEndlessTurn({ table, line, at }: Timeline): void {
  if (line.positions[at - MOST_MOVES_A_TURN]?.state.turnNumber === table.state.turnNumber)
    throw endlessTurn(table, pendingDecision(table));
}

function chosen(timeline: Timeline, player: string, skill: string): { bot: Bot; table: EffectTable; move: Move } {
  refuseEndlessTurn(timeline);
  const bot = botAt(timeline, player, skill);
  const table = timeline.table as EffectTable;
  return { bot, table, move: { ...bot.choose(table, sure(pendingDecision(table), 'a decision')), by: player } };
}

/** What any other move leads to may be secret, as the others' programs are. */
function previewOf({ scenario, position }: Timeline, move: Move): GameEvent | undefined {
  if (!labRulesOf(scenario as EffectScenario)?.aimed?.includes(move.name)) return undefined;
  const tried = advance(scenario, position, stepFor(move), false);
  return tried instanceof PlayError ? undefined : tried[0].events.find(({ shown }) => shown);
}

export function intentOf(timeline: Timeline, player: string, skill: string): Intent {
  const { bot, table, move } = chosen(timeline, player, skill);
  return { timeline, player, skill, move, why: bot.why(table), preview: previewOf(timeline, move) };
}

/** The move as the bot's hand makes it. */
export function stepOf({ timeline, player, skill, move }: Intent): ScriptStep {
  const table = timeline.table as EffectTable;
  return stepFor({ ...asMade(botAt(timeline, player, skill), table, move), by: player });
}

/** One move on, for when nobody is watching. */
export function playedOn(timeline: Timeline, player: string, skill: string): Timeline {
  const { bot, table, move } = chosen(timeline, player, skill);
  const next = timeline.take(stepFor({ ...asMade(bot, table, move), by: player }));
  if (next instanceof PlayError) throw next;
  return next;
}

/** Why a bot has stopped. A fault in the content reads as it does when a person meets it. */
export function noticeOf(thrown: unknown): Notice {
  return thrown instanceof PlayError
    ? { ok: false, text: thrown.message, ...thrown.details }
    : { ok: false, text: `The bot failed: ${thrown}` };
}
