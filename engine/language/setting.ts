// What the names inside an effect can mean at one spot: which have been picked, and which event is under way.
import type { GameDefinition } from '../content/definition';
import { own } from '../core/data';
import { count, type FactType, idOf } from '../core/fact-types';
import { kindFound } from '../effects/evaluate';
import type { Query } from '../effects/language';
import { child, entriesOf, type Node, textAt, type Word } from './nodes';

/** `at` is the `as` that gave it its name. `it`, `die` and `chosen` have none. */
export type Picked = FactType & { at?: Word };

export interface Setting {
  definition: GameDefinition;
  /** In an effect, rather than in what is written against one table, such as a playtest's steps. */
  effect: boolean;
  bound: Map<string, Picked>;
  event?: { moment: string; before: boolean };
  /** Which playtest of the file it is in. */
  playtest?: number;
}

function binding(setting: Setting, owner: Node | undefined, usual: string, type: FactType): Setting {
  const as = child(owner, 'as');
  const at = as?.type === 'word' ? as : undefined;
  return { ...setting, bound: new Map(setting.bound).set(at?.text ?? usual, { ...type, at }) };
}

function finding(setting: Setting, query: Node | undefined): Setting {
  if (query?.type !== 'map') return setting;
  const subjects = Object.fromEntries(entriesOf(query).map(({ key }) => [key.text, {}]));
  return binding(setting, query, 'it', idOf(kindFound(subjects as Query)));
}

function timed(setting: Setting, timing: Node | undefined): Setting {
  const before = textAt(timing, 'before');
  const moment = textAt(timing, 'when') ?? before ?? '';
  const known = own(setting.definition.vocabulary.moments, moment);
  return { ...setting, event: known && { moment, before: before !== undefined } };
}

/** The setting of each step of an effect, which sees what the steps before it have named. */
export function stepSettings(outer: Setting, steps: Node[]): Setting[] {
  let current = outer;
  return steps.map((step) => {
    if (entriesOf(step).some(({ value }) => textAt(value, 'who') === 'chosen')) {
      current = binding(current, undefined, 'chosen', idOf('player'));
    }
    const mine = current;
    const roll = step.type === 'word' && step.text === 'roll' ? step : child(step, 'roll');
    current = finding(roll ? binding(current, roll, 'die', count()) : current, child(step, 'pick'));
    return mine;
  });
}

/** The setting under one key of a mapping. `name` is the mapping's definition, or its `x-check`. */
export function settingUnder(setting: Setting, name: string | undefined, node: Node, key: string): Setting {
  if (name === 'Step') return key === 'do' ? finding(setting, child(node, 'for-each')) : setting;
  if (name === 'Query' || name === 'Who') return key === 'where' ? finding(setting, node) : setting;
  if (name === 'Card') return key === 'effect' || key === 'cost' ? timed(setting, child(node, 'play')) : setting;
  return ['Ability', 'Play', 'Goal', 'ending'].includes(name ?? '') ? timed(setting, node) : setting;
}
