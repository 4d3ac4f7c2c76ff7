// What a bot learns of a designer's counters and lasting abilities. It is studied once for a scenario, on the sample table.

import { sum } from '../../core/data';
import { PlayError } from '../../core/source';
import type { EffectScenario, EffectTable } from '../../effects/vocabulary';
import { counterWorth } from './counter-worth';
import { countersOn, goalsOnCounters, type Judge } from './counters';
import { progress } from './goals';
import { type Recurring, recurringIn, recurringOn } from './recurring';
import { gainOn } from './sample';

/** How a game's bot sees a position. */
export interface Scale<T> extends Pick<Judge<T>, 'point'> {
  sample: T;
  worth(table: T, player: string): number;
  /** Meeting a goal that counts a counter. 0 for a bot that works towards such goals by itself. */
  goal: number;
}

export interface Lessons<T> {
  countersWorth(table: T, player: string): number;
  recurring: Recurring;
}

/** Each lesson counts for nothing until it is learnt, and the counters come first since an ability may add to one. */
function study<T extends EffectTable>(lessons: Lessons<T>, scale: Scale<T>, kinds: readonly string[]): void {
  const { sample, worth, point, goal } = scale;
  const you = sample.state.turn;
  const goals = goal > 0 ? goalsOnCounters(sample.scenario.program) : [];
  const judge: Judge<T> = {
    gainOf: (table, event) => gainOn(table, you, (tried) => worth(tried, you), event),
    trifle: point / 10,
    point,
  };
  const counters = countersOn(sample, you, judge);
  lessons.countersWorth = (table, player) =>
    sum(counters.map((counter) => counterWorth(table, player, counter))) + goal * progress(table, player, goals);
  lessons.recurring = recurringOn(sample, you, judge, kinds);
}

/** `kinds` are those of piece whose abilities a player can come by. */
export function learning<T extends EffectTable>(
  scaleOf: (scenario: T['scenario']) => Scale<T>,
  kinds: readonly string[] = ['card'],
): (scenario: T['scenario']) => Lessons<T> {
  const known = new WeakMap<EffectScenario, Lessons<T>>();
  return (scenario) => {
    const { program } = scenario;
    let lessons = known.get(scenario);
    if (lessons) return lessons;
    lessons = { countersWorth: () => 0, recurring: new Map() };
    known.set(scenario, lessons);
    try {
      if (program.counters.size + recurringIn(program, kinds).length > 0) study(lessons, scaleOf(scenario), kinds);
    } catch (thrown) {
      // Set-up may fail on the sample's seed alone.
      if (!(thrown instanceof PlayError)) throw thrown;
    }
    return lessons;
  };
}
