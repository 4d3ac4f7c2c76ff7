// Conditions that no position can meet, and prices that none can pay.

import { isMapping, type Json, type Mapping, own } from '../core/data';
import { quoted } from '../core/words';
import { costFact } from '../effects/costs';
import { counterName } from '../effects/facts';
import type { Condition } from '../effects/language';
import { clashIn } from './contradictions';
import type { Finding, Linting } from './linting';
import { isNote } from './mappings';
import type { Dice } from './ranges';

/** Everything that must hold for a condition to. */
function conjuncts(condition: Condition): Condition[] {
  return Array.isArray(condition.all) ? condition.all.flatMap(conjuncts) : [condition];
}

function without(dice: Dice, name: Json = 'it'): Dice {
  return dice.has(String(name)) ? new Map([...dice].filter(([each]) => each !== name)) : dice;
}

/** A step's roll or pick holds for the steps after it. */
function diceAfter(dice: Dice, step: Json): Dice {
  if (isMapping(step) && isMapping(step.pick)) return without(dice, step.pick.as);
  const roll = isMapping(step) ? step.roll : step === 'roll' || undefined;
  if (roll === undefined) return dice;
  const { sides = 6, as = 'die' } = isMapping(roll)
    ? roll
    : typeof roll === 'number'
      ? { sides: roll }
      : ({} as Mapping);
  return new Map(dice).set(String(as), typeof sides === 'number' ? sides : Number.POSITIVE_INFINITY);
}

function unpayable({ content, effects }: Linting, cost: Mapping): Finding[] {
  const [anyone = ''] = effects.names.ids.get('player') ?? [];
  return Object.entries(cost).flatMap(([key, price]): Finding[] => {
    const id = key.split('.').at(-1) ?? '';
    const { per, max } = own(content.counters, id) ?? {};
    // A ship's own stock comes before a table's counter of the same name.
    const isCounter = costFact(effects, anyone, key) === counterName(id, per, 'you');
    if (max === undefined || !isCounter || typeof price !== 'number' || price <= max) return [];
    const message = `This can never be paid: ${quoted(key)} is at most ${max}. Lower the price, or raise the counter's \`max\`.`;
    return [{ code: 'never-holds', message, at: [cost, key] }];
  });
}

export function neverHolds(linting: Linting): Finding[] {
  const findings: Finding[] = [];
  const lastRing = linting.table.definition.lints.lastRing?.(linting.content) ?? Infinity;

  function judge(condition: Condition, dice: Dice): void {
    const parts = conjuncts(condition);
    const clash = clashIn(linting, dice, parts);
    if (clash) {
      const message = `This can never hold: ${clash.why}. Change it, or remove the condition.`;
      findings.push({ code: 'never-holds', message, at: clash.at });
    }
    for (const { any = [], not } of parts) for (const inner of not ? [not] : (any ?? [])) judge(inner, dice);
  }

  function visit(value: Json | undefined, outer: Dice): void {
    if (Array.isArray(value)) {
      let dice = outer;
      for (const item of value) {
        visit(item, dice);
        dice = diceAfter(dice, item);
      }
    } else if (isMapping(value)) {
      const query = value.where ? value : value['for-each'];
      const dice = isMapping(query) ? without(outer, query.as) : outer;
      for (const key in value) {
        const inner = value[key];
        if (typeof inner !== 'object' || isNote(value, key)) continue;
        if ((key === 'if' || key === 'where') && isMapping(inner)) judge(inner, dice);
        if ((key === 'at' || key === 'tile') && isMapping(inner) && Number(inner.ring) > lastRing) {
          const message = `This can never hold: ring ${inner.ring} is past the rim, which is ring ${lastRing}. Choose a ring further in, or add rings to the table.`;
          findings.push({ code: 'never-holds', message, at: [inner, 'ring'], dependsOnTable: true });
        }
        if ((key === 'cost' || key === 'pay') && isMapping(inner)) findings.push(...unpayable(linting, inner));
        visit(inner, dice);
      }
    }
  }

  visit(linting.root, new Map());
  return findings;
}
