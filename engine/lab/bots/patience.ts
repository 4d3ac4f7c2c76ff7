// A bot that stops thinking about a question once content has asked it too often in one turn.
import type { Decision } from '../../core/game';
import type { Move } from '../../core/moves';
import { anyOf, type Random, stream } from '../../core/random';
import { topStep } from '../../core/run';
import type { EffectTable } from '../../effects/vocabulary';
import { asMade, type Bot } from './bot';
import { MOST_USES } from './trials';

/** Where nothing can be declined, any answer may be the one that stops the questions. */
export function wayOutOf({ decline, answers = [] }: Decision, by: string, random: Random): Move {
  return decline ? { name: 'decline', arg: true, by } : { name: 'choose', arg: anyOf(answers, random) ?? true, by };
}

/** An offer that renews itself is then no loop, and a true loop costs no more trials. */
export class Patient implements Bot {
  /** By the step that asks, the answers given in `turn`. */
  private readonly answered = new Map<number, number>();
  private turn = 0;
  private serial = 0;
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
    const times = this.asking === undefined ? 0 : this.timesAnswered(table, this.asking);
    this.weary = times >= MOST_USES;
    return this.weary
      ? wayOutOf(decision, this.player, stream(this.seed, 'way out', times))
      : this.bot.choose(table, decision);
  }

  make(table: EffectTable, move: Move): Move {
    const { asking } = this;
    if (asking !== undefined) this.answered.set(asking, this.timesAnswered(table, asking) + 1);
    return asMade(this.bot, table, move);
  }

  why(table: EffectTable): string {
    return this.weary ? 'It has been asked this too often in one turn, and looks for a way out.' : this.bot.why(table);
  }

  private timesAnswered({ state: { turnNumber, serial } }: EffectTable, cause: number): number {
    // A game's events are numbered upwards, so a lower number means that the playtester has rewound it.
    if (turnNumber !== this.turn || serial < this.serial) this.answered.clear();
    this.turn = turnNumber;
    this.serial = serial;
    return this.answered.get(cause) ?? 0;
  }
}
