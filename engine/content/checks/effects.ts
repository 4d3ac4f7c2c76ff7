// The rules of the effect language that a schema cannot hold.

import type { Mapping } from '../../core/data';
import { costFact } from '../../effects/costs';
import type { Report } from '../definition';
import { entryBefore } from '../fixes';
import { Ability, Modify, Play, timed } from './abilities';
import { isBroken } from './broken';
import { Amount, Condition, Query } from './conditions';
import { factMeant } from './effect-names';
import { Effect, handling, Step } from './steps';
import { checkValue, eachFact } from './values';
import type { Check, Spot } from './walk';

export const effectChecks: Record<string, Check> = {
  Effect,
  Step,
  Condition,
  Amount,
  Query: (context, spot) => Query(context, spot),
  Who: (context, spot) => Query(context, spot, ['player']),
  Ability,
  Play,
  Modify,
  Card:
    (context, { value }: Spot<Mapping>) =>
    (key) =>
      value.play && (key === 'effect' || key === 'cost') ? timed(context, value.play)(key) : context,
  Goal(context, { parent, key, value }: Spot<Mapping>) {
    if (!value.when && !value.if && !isBroken(value)) {
      context.report('schema', 'A goal needs `if`, `when` or both.', parent, key, 'key');
    }
    if (value.when === 'setup' || value.when === 'game-end') {
      context.report(
        'schema',
        'A game cannot end before it begins, or once it is over. Choose another moment.',
        value,
        'when',
      );
    }
    return timed(context, value);
  },
  ending: (context, { value }: Spot) => (Array.isArray(value) ? undefined : timed(context, value)),
  Cost(context, { value }: Spot<Mapping>) {
    const [anyone = ''] = context.names.ids.get('player') ?? [];
    const asKey: Report = (code, message, ...where) => context.report(code, message.replaceAll('`you.', '`'), ...where);
    eachFact({ ...context, report: asKey }, value, true, (key) =>
      typeof factMeant(context, key) === 'string' ? `you.${key}` : costFact(context, anyone, key),
    );
    const gain = Object.keys(value).find((key) => Number(value[key]) < 0);
    if (gain) context.report('schema', 'A cost cannot be negative. Put a gain in the `effect`.', value, gain);
    return () => ({ ...context, asking: true });
  },
  Zone(context, { value }: Spot<Mapping>) {
    if (value.bounce !== undefined && !value.solid) {
      context.report(
        'no-effect',
        'Nothing bounces off this zone. Add `solid: true`.',
        value,
        'bounce',
        'key',
        value.solid === undefined ? entryBefore('solid: true') : undefined,
      );
    }
  },
  add: (context, { value }: Spot<Mapping>) => void eachFact(context, value, true),
  set(context, { value }: Spot<Mapping>) {
    for (const [key, type] of eachFact(context, value, false)) checkValue(context, type, value, key);
    return 'stop';
  },
  asked: (context) => () => ({ ...context, asking: true }),
  place: handling(['token', 'card', 'tile'], { card: ['in'] }),
  move: handling(['token', 'card'], { card: ['from', 'to'], token: ['to'] }),
  remove: handling(['token', 'card'], { card: ['from'] }),
};
