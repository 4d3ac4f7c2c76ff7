// Verbs that steer an effect.

import { distinct, type Scalar } from '../../core/data';
import { tell } from '../../core/events';
import { rollDie } from '../../core/run';
import { Defined, Either, List, Maybe, NewId, Text, Whole } from '../../core/schema';
import { capitalised, titled } from '../../core/words';
import { canAfford, pay } from '../costs';
import { cardName, describeCost, describeQuery, inOwnWords, spaced, withArticle } from '../english';
import { describeCondition, describeFound } from '../english-conditions';
import { describeEffect } from '../english-effects';
import { found, holds, kindFound } from '../evaluate';
import { ACondition, ACost, AnEffect, AQuery, Bare } from '../grammar';
import type { Condition, Cost, Effect, Query } from '../language';
import { witnessTaking } from '../offers';
import { isUseless, parseStep, runEffect } from '../runner';
import { binding, happeningOf } from '../scope';
import type { Call, EffectTable, Phrasing, Verb, Verbs } from '../vocabulary';

const branches = {
  // biome-ignore lint/suspicious/noThenProperty: a key of the language, never awaited
  then: Defined('Effect', 'Runs if the `if` holds or the `pay` is paid.'),
  else: Defined('Effect', 'Runs otherwise.'),
};

function branch({ table, step, scope }: Call<EffectTable, unknown>, taken: boolean): void {
  runEffect(table, step[taken ? 'then' : 'else'] as Effect | undefined, scope);
}

function describeBranches(step: Call['step'], scenario: Phrasing): string {
  const otherwise = step.else ? `; otherwise ${describeEffect(step.else as Effect, scenario)}` : '';
  return describeEffect(step.then as Effect, scenario) + otherwise;
}

const when: Verb<EffectTable, Condition> = {
  description: 'Runs `then` if the condition holds, and `else` if not.',
  schema: ACondition,
  beside: branches,
  reads: (condition, scenario, step) =>
    `if ${describeCondition(condition, scenario)}, ${describeBranches(step, scenario)}`,
  run: (call) => branch(call, holds(call.table, call.scope, call.arg)),
};

const payFor: Verb<EffectTable, Cost> = {
  description: 'Asks whether to pay. Runs `then` if paid, and `else` if declined or unaffordable.',
  schema: ACost,
  beside: branches,
  reads: (cost, scenario, step) =>
    step.then
      ? `you may pay ${describeCost(cost, scenario)} to ${describeBranches(step, scenario)}`
      : `pay ${describeCost(cost, scenario)} or ${describeEffect(step.else as Effect, scenario)}`,
  ask: ({ table, scope, arg, step }) => ({
    id: 'pay',
    answers: canAfford(table, scope, arg) ? ['yes'] : [],
    label: () => `Pay ${describeCost(arg, table.scenario)}`,
    decline: step.else ? capitalised(describeEffect(step.else as Effect, table.scenario)) : 'No',
    prompt: () =>
      `Pay ${describeCost(arg, table.scenario)}${step.then ? ` to ${describeEffect(step.then as Effect, table.scenario)}` : ''}?`,
  }),
  answer(call, answer): void {
    if (answer) {
      witnessTaking(call.table, call.scope.you);
      pay(call.table, call.scope, call.arg);
    }
    branch(call, answer !== undefined);
  },
  run: (call) => branch(call, false),
};

const may: Verb<EffectTable, Effect> = {
  description: 'Asks whether to run these steps.',
  schema: AnEffect,
  reads: (effect, scenario) => `you may ${describeEffect(effect, scenario)}`,
  ask: ({ table, scope, arg }) => ({
    id: 'may',
    answers: isUseless(table, arg, scope) ? [] : ['yes'],
    decline: 'No',
    prompt: () => `${capitalised(describeEffect(arg, table.scenario))}?`,
  }),
  answer({ table, scope, arg }, answer): void {
    if (!answer) return;
    witnessTaking(table, scope.you);
    runEffect(table, arg, scope);
  },
};

/** Each way is known by its first verb, and a second with the same verb by `verb-2`. */
function ways({ table, arg }: Call<EffectTable, Effect[]>): Map<string, Effect> {
  const byId = new Map<string, Effect>();
  for (const effect of arg) {
    const verb = effect[0] === undefined ? 'nothing' : parseStep(table.scenario, effect[0]).name;
    let id = verb;
    for (let copy = 2; byId.has(id); copy++) id = `${verb}-${copy}`;
    byId.set(id, effect);
  }
  return byId;
}

const choose: Verb<EffectTable, Effect[]> = {
  description: 'Asks which list of steps to run. The answer is its first verb, as in `choose: repair`.',
  schema: List(AnEffect, 'The ways to choose from.', { minItems: 2, maxItems: 20 }),
  reads: (effects, scenario) =>
    effects
      .map((effect) => describeEffect(effect, scenario))
      .join(effects.some(({ length }) => length > 1) ? '; or ' : ' or '),
  ask(call) {
    const all = ways(call);
    return {
      id: 'choose',
      answers: [...all.keys()].filter((id) => !isUseless(call.table, all.get(id), call.scope)),
      label: (id) => capitalised(describeEffect(all.get(id), call.table.scenario)),
      prompt: () => 'Choose one.',
    };
  },
  answer: (call, id = '') => runEffect(call.table, ways(call).get(id), call.scope),
};

function describeThing(table: EffectTable, query: Query, thing: Scalar): string {
  const kind = kindFound(query);
  if (kind === 'place') return table.scenario.vocabulary.board.label(table, thing);
  return kind === 'card' ? cardName(table.scenario, String(thing)) : titled(String(thing));
}

/** An answer is always a word, but a board's places may be numbers. */
function thingNamed(table: EffectTable, query: Query, id: string): Scalar {
  const isNumber = kindFound(query) === 'place' && typeof table.scenario.vocabulary.board.places(table)[0] === 'number';
  return isNumber ? Number(id) : id;
}

const pick: Verb<EffectTable, Query> = {
  description: 'Asks for one thing that a query finds, and names it for the later steps. With none, they are skipped.',
  schema: AQuery,
  reads: (query, phrasing) => `choose ${withArticle(describeFound(query, phrasing))}`,
  useless: ({ table, scope, arg }) =>
    found(table, scope, arg, 1).length === 0
      ? () => inOwnWords(`There is no such ${describeQuery(arg)} to choose.`, table.scenario)
      : undefined,
  ask({ table, scope, arg }) {
    const things = found(table, scope, arg);
    return {
      id: 'pick',
      about: kindFound(arg),
      // Only a tile is never found twice.
      answers: (arg.tile === undefined ? distinct(things) : things).map(String),
      label: (id) => describeThing(table, arg, thingNamed(table, arg, id)),
      prompt: () => inOwnWords(`Choose ${withArticle(describeQuery(arg))}.`, table.scenario),
    };
  },
  answer(call, id): void {
    call.scope = binding(call.scope, call.arg.as ?? 'it', thingNamed(call.table, call.arg, String(id)));
  },
  // With nobody left to ask, nothing is picked, and the steps that wait on it are skipped as usual.
  impersonal: () => true,
  run: () => 'stop',
};

const forEach: Verb<EffectTable, Query> = {
  description: 'Runs `do` once for each thing that a query finds.',
  schema: AQuery,
  beside: { do: Defined('Effect', 'Runs for each thing found.') },
  reads: (query, scenario, step) =>
    `for each ${describeFound(query, scenario)}, ${describeEffect(step.do as Effect, scenario)}`,
  run({ table, scope, arg, step }): void {
    for (const thing of found(table, scope, arg)) {
      runEffect(table, step.do as Effect, binding(scope, arg.as ?? 'it', thing));
    }
  },
};

const roll: Verb<EffectTable, { sides?: number; amount?: number; as?: string }> = {
  description: 'Rolls a die, with 6 sides unless it says. Later steps read it as `{fact: die}`, or by its `as`.',
  schema: Either(
    Whole('Its sides.', 2, 1000),
    Bare('A die.', {
      sides: Maybe(Whole('6 unless stated.', 2, 1000)),
      as: Maybe(NewId('A name for the result. `die` unless stated.')),
    }),
  ),
  reads: ({ amount = 6, sides = amount }) => (sides === 6 ? 'roll a die' : `roll a ${sides}-sided die`),
  said: { by: ['roll', '~die'], unit: 'side', also: 'result', loose: true },
  run(call): void {
    call.scope = binding(call.scope, call.arg.as ?? 'die', rollDie(call.table, call.arg.sides ?? call.arg.amount ?? 6));
  },
};

const say: Verb<EffectTable, string> = {
  description: 'Writes a line in the log.',
  schema: Text('The line.'),
  reads: () => '',
  run: ({ table, arg }) => tell(table, { type: 'say' }, () => arg),
};

const cancel: Verb = {
  description: 'Stops the event that this effect interrupts.',
  schema: Bare('Takes nothing.'),
  interrupts: true,
  reads: () => 'cancel it',
  said: { by: ['cancel'], also: 'not instead all entirely completely happen effect', loose: true },
  run({ table, scope }): void {
    const happening = happeningOf(table, scope);
    if (!happening) return;
    happening.cancelled = true;
    const { reads } = table.scenario.vocabulary.moments[happening.moment] ?? {};
    tell(
      table,
      { type: 'cancel', player: scope.you },
      () => `Cancelled: ${reads?.(table, happening.data) ?? `the ${spaced(happening.moment)}.`}`,
    );
  },
};

export const controlVerbs: Verbs<EffectTable> = {
  if: when,
  pay: payFor,
  may,
  choose,
  pick,
  'for-each': forEach,
  roll,
  say,
  cancel,
};
