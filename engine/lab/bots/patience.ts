// A bot that stops thinking about a question once content has asked it too often in one turn.

import type { Decision } from '../../core/game';
import type { Move } from '../../core/moves';
import { anyOf, type Random, stream } from '../../core/random';
import { topStep } from '../../core/run';
import type { EffectTable } from '../../effects/vocabulary';
import { asMade, type Bot } from './bot';
import { MOST_USES } from './trials';
import { TurnClock } from './turn-clock';

/** Where nothing can be declined, any answer may be the one that stops the questions. */
export function wayOutOf({ decline, answers = [] }: Decision, by: string, random: Random): Move {
  return decline ? { name: 'decline', arg: true, by } : { name: 'choose', arg: anyOf(answers, random) ?? true, by };
}

/** An offer that renews itself is then no loop, and a true loop costs no more trials. */
export class Patient implements Bot {
  /** By the step that asks, the answers given this turn, other than no. */
  private readonly answered = new Map<number, number>();
  /** The times that it has said no since its last move of another kind. An offer after each of many flicks is no loop. */
  private readonly declined = new Map<number, number>();
  private readonly clock = new TurnClock();
  /** The step that asks the question in hand. The flicks of a battle that content forced answer none. */
  private asking: number | undefined;
  private weary = false;

  constructor(
    private readonly bot: Bot,
    private readonly player: string,
    private readonly seed: number,
  ) {}

  choose(table: EffectTable, decision: Decision): Move {
    this.asking = decision.decline || decision.answers ? topStep(table)?.cause : undefined;
    const { asking, answered, declined } = this;
    const restarted = this.clock.restarted(table);
    if (restarted) answered.clear();
    if (declined.size > 0 && (restarted || asking === undefined)) declined.clear();
    const times = asking === undefined ? 0 : (answered.get(asking) ?? 0) + (declined.get(asking) ?? 0);
    this.weary = times >= MOST_USES;
    return this.weary
      ? wayOutOf(decision, this.player, stream(this.seed, 'way out', times))
      : this.bot.choose(table, decision);
  }

  make(table: EffectTable, move: Move): Move {
    const { asking } = this;
    if (asking !== undefined) {
      const counts = move.name === 'decline' ? this.declined : this.answered;
      counts.set(asking, (counts.get(asking) ?? 0) + 1);
      if (this.weary) table.witness?.wearied?.(asking);
    }
    return asMade(this.bot, table, move);
  }

  why(table: EffectTable): string {
    return this.weary ? 'It has been asked this too often in one turn, and looks for a way out.' : this.bot.why(table);
  }
}
