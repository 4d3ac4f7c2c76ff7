// The steps of a playtest, and the facts that they and `given` name.
import { isMapping, type Json, type Mapping, own } from '../../core/data';
import { complainOf } from '../../core/fact-types';
import { findFact, readOnly, unknownFact } from '../../core/facts';
import { actionsIn } from '../../core/script';
import { quoted } from '../../core/words';
import { isBroken } from './broken';
import { asBareWord, asFact } from './tidy';
import { reportComplaint } from './values';
import { type Check, type Context, reportWord, type Spot } from './walk';

function facts(setting: boolean): Check {
  return (context, { value: all }: Spot<Mapping>) => {
    for (const [name, written] of Object.entries(all)) {
      if (context.full()) break;
      const fact = findFact(context, name);
      if (fact) all[name] = asFact(context.names, fact.type, written);
      const complaint = fact && complainOf(context.names, fact.type, all[name] as Json, setting);
      if (!fact) context.report('unknown-id', unknownFact(context, name), all, name, 'key');
      else if (setting && !fact.set) context.report('schema', readOnly(name), all, name, 'key');
      else if (complaint) reportComplaint(context.report, complaint, all, name);
    }
    return 'stop';
  };
}

function step({ report, definition }: Context, spot: Spot<string | Mapping>): void {
  const { moves } = definition.game;
  const { parent, key } = spot;
  const value = asBareWord(spot, moves);
  if (typeof value === 'string') {
    const move = own(moves, value);
    if (!move) reportWord(report, 'move', { parent, key, value }, Object.keys(moves));
    else if (move.schema) {
      report(
        'schema',
        `${quoted(value)} needs more: write \`${value}:\` and its value. ${move.schema.description ?? ''}`,
        parent,
        key,
      );
    }
    return;
  }
  const [first, second] = actionsIn(value);
  if (isBroken(value)) return;
  if (first === undefined) {
    report('schema', 'This step has no move. Add one, or `set`, `expect`, `refuse` or `note`.', parent, key, 'key');
  } else if (second !== undefined) {
    report(
      'schema',
      `A step does one thing, and this has ${quoted(first)} and ${quoted(second)}. Start a new step with \`- \`.`,
      value,
      second,
      'key',
    );
  } else if (value.because !== undefined && first !== 'refuse') {
    report('schema', '`because` goes only with `refuse`. Remove it.', value, 'because', 'key');
  } else if (value.card !== undefined && first !== 'note') {
    report(
      'schema',
      `\`card\` stands beside \`note\` only. Indent it under ${quoted(first)}, or remove it.`,
      value,
      'card',
      'key',
    );
  } else if (isMapping(value.choose) || Array.isArray(value.choose)) {
    report('schema', '`choose` takes the id of one answer.', value, 'choose');
  }
}

export const scriptChecks: Record<string, Check> = {
  given: facts(true),
  expect: facts(false),
  PlaytestStep: step,
  Move: step,
};
