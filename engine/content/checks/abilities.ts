// Abilities and play windows: their moments, and the settings that they modify.
import { isMapping, type Json, type Mapping, own } from '../../core/data';
import { quoted, unknown } from '../../core/words';
import type { Key } from '../origins';
import { isBroken } from './broken';
import { asSetting } from './validate';
import { type Check, type Context, forbid, oneOf, type Spot } from './walk';

function eventOf(timing: Json | undefined): Context['event'] {
  const moment = isMapping(timing) ? (timing.when ?? timing.before) : undefined;
  if (typeof moment !== 'string' || moment === 'activated' || moment === 'drawn') return undefined;
  return { moment, before: (timing as Mapping).before !== undefined };
}

/** The context inside something with a moment. `extra` is a `when` that only it may have. */
export function timed(context: Context, timing: Json | undefined, extra?: string): (key: Key) => Context {
  const event = eventOf(timing);
  const unknownMoment = event && !own(context.definition.vocabulary.moments, event.moment);
  // Until the moment is spelt right, nothing that reads `event.*` can be judged.
  const inner: Context = unknownMoment ? { ...context, event, report: () => undefined } : { ...context, event };
  const naming: Context = {
    ...context,
    complain(_, __, { value }): string | undefined {
      const moments = [...(context.names.ids.get('moment') ?? []), ...(extra ? [extra] : [])];
      return moments.includes(String(value)) ? undefined : unknown('moment', String(value), moments);
    },
  };
  return (key) => (key === 'when' ? naming : key === 'before' ? context : inner);
}

export function Ability(context: Context, spot: Spot<Mapping>): ReturnType<Check> {
  const { value } = spot;
  const form = oneOf(context, spot, ['when', 'before', 'modify'], 'An ability');
  if (form === 'modify') {
    forbid(
      context,
      value,
      ['effect', 'cost', 'uses', 'optional', 'during', 'whose'],
      'does not go with a standing `modify`. Use `when`, and put the `modify` in its `effect`.',
    );
    forbid(
      context,
      isMapping(value.modify) ? value.modify : {},
      ['until', 'who'],
      'is for a `modify` step. An ability holds for its owner while it is in play.',
    );
    return () => ({ ...context, event: undefined, asking: true });
  }
  if (form && value.effect === undefined && !isBroken(value)) {
    context.report('schema', 'This ability needs an `effect`.', value, form, 'key');
  }
  if (form && value.when !== 'activated') forbid(context, value, ['during'], 'goes only with `when: activated`.');
  return timed(context, value, 'activated');
}

export function Play(context: Context, spot: Spot<string | Mapping>): ReturnType<Check> {
  const { value } = spot;
  if (typeof value === 'string') return undefined;
  if (value.when ?? value.before ?? value.during) {
    oneOf(context, spot as Spot<Mapping>, ['when', 'before', 'during'], '`play`');
  }
  return timed(context, value, 'drawn');
}

export function Modify(context: Context, { parent, key, value }: Spot<Mapping>): void {
  const { report, definition } = context;
  const name = String(value.rule);
  const schema = own(definition.vocabulary.settings, name);
  if (!schema || isBroken(value)) return;
  const { value: to, mistake } =
    value.to === undefined || value.to === null ? {} : asSetting(definition, name, value.to);
  if (to !== undefined) value.to = to;
  if (schema['x-fixed']) {
    report('schema', `${quoted(name)} cannot change during a game. Set it under \`rules\`.`, value, 'rule');
  } else if (value.by === undefined && value.to === undefined) {
    report('schema', '`modify` needs `by` or `to`.', parent, key, 'key');
  } else if (mistake) report('schema', mistake, value, 'to');
  else if (schema['x-setup'] && !context.asking) {
    report(
      'no-effect',
      `${quoted(name)} only counts in set-up, which is over before any step runs. Make this a standing \`modify\`, or \`add\` to a fact.`,
      value,
      'rule',
    );
  } else if ((schema.items ?? schema).minimum === undefined) {
    forbid(context, value, ['by'], `adds to a number, and ${quoted(name)} is not one. Use \`to\`.`);
  }
}
