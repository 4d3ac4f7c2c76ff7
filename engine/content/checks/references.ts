// Cross-checks merged content.

import { isMapping, type Mapping, sum } from '../../core/data';
import { type FactScope, findFact, type Names } from '../../core/facts';
import { LIMITS } from '../../core/limits';
import { Defined, type TSchema } from '../../core/schema';
import { quoted } from '../../core/words';
import { counterName } from '../../effects/facts';
import { Abilities } from '../../effects/grammar';
import type { Content, GameDefinition, Report } from '../definition';
import { definitionsOf, ownKeysOf } from '../file-schemas';
import { complainInEffect } from './effect-names';
import { effectChecks } from './effects';
import { checkPieces } from './pieces';
import { scriptChecks } from './script';
import { type Check, type Context, knownId, oneOf, type Spot, walk } from './walk';

export type Reporter = Pick<Context, 'report' | 'full'>;

/** For what belongs to one table: its players, its board, `given` and a playtest's steps. */
export function tableContext(definition: GameDefinition, names: Names, reporter: Reporter): Context {
  const alternatives = Object.entries(definition.alternatives).map(([name, keys]): [string, Check] => [
    name,
    (context, spot: Spot<Mapping>) => void oneOf(context, spot, keys, quoted(spot.key)),
  ]);
  const checks = { ...scriptChecks, ...Object.fromEntries(alternatives) };
  // Every key is there from the start, since copying a context is quick only if it gains none.
  return {
    definition,
    game: definition.game,
    names,
    ...reporter,
    checks,
    complain: knownId,
    bound: new Map(),
    event: undefined,
    asking: undefined,
  };
}

export function effectContext(definition: GameDefinition, names: Names, reporter: Reporter): Context {
  return { ...tableContext(definition, names, reporter), checks: effectChecks, complain: complainInEffect };
}

/** `owners` are the layers whose own `abilities` and `unlocks` count, since those add up. */
export function checkReferences(table: Context, effects: Context, content: Content, owners: Mapping[]): void {
  const { definition } = table;
  const keys: Record<string, TSchema> = definitionsOf(definition).Patch?.properties;
  walk(effects, keys.rules as TSchema, content, 'rules');
  checkPieces(effects, content as unknown as Mapping);
  for (const key of ['given', ...ownKeysOf(definition)]) walk(table, keys[key] as TSchema, content, key);
  for (const owner of owners) {
    if (owner.abilities) walk(effects, Abilities, owner, 'abilities');
    if (owner.unlocks) walk(effects, Defined('Unlocks'), owner, 'unlocks');
  }
  if (!content.rules) {
    table.report('schema', 'The settings cannot be removed. Remove this line.', content, 'rules', 'key');
  }
  checkCardTotal(content, table.report);
  checkOwnFacts(effects, content);
}

function checkCardTotal({ cards = {} }: Content, report: Report): void {
  const counts = Object.entries(cards).map(([id, card]): [string, number] => [
    id,
    isMapping(card) && typeof card.count === 'number' ? card.count : 1,
  ]);
  const total = sum(counts.map(([, copies]) => copies));
  if (total <= LIMITS.cards) return;
  const [id, copies] = counts.reduce((a, b) => (b[1] >= a[1] ? b : a));
  const message = `There are ${total.toLocaleString('en')} cards with copies, over the limit of ${LIMITS.cards.toLocaleString('en')}. Lower a \`count\`.`;
  if (copies > 1) report('limit', message, cards[id] ?? cards, 'count');
  else report('limit', message, cards, id, 'key');
}

/** A counter or token must not take a name that already means something. */
function checkOwnFacts(context: Context, { counters = {}, tokens = {} }: Content): void {
  const { report, definition, names } = context;
  const [player = ''] = names.ids.get('player') ?? [];
  const builtIn: FactScope = {
    game: { facts: definition.game.facts.filter(({ name }) => !name.includes('COUNTER')) },
    names: { ids: names.ids },
  };
  for (const [id, { per, start = 0, min = 0, max = LIMITS.number }] of Object.entries(counters)) {
    const fact = counterName(id, per, player);
    if (findFact(builtIn, fact) || ['you', 'here', 'it', 'die', 'chosen'].includes(id)) {
      report('schema', `${quoted(id)} is already a fact. Give the counter another id.`, counters, id, 'key');
    } else if (start < min || start > max) {
      report(
        'schema',
        `The counter starts at ${start}, outside its range of ${min} to ${max}. Change \`start\`, \`min\` or \`max\`.`,
        counters,
        id,
        'key',
      );
    }
  }
  const taken = [
    'you',
    'here',
    'event',
    ...Object.keys(definition.vocabulary.tokens),
    ...definition.vocabulary.board.words,
    ...(names.ids.get('player') ?? []),
  ];
  for (const id of Object.keys(tokens)) {
    if (taken.includes(id) || names.ids.get('tile')?.has(id) || /^\d+$/.test(id)) {
      report(
        'schema',
        `${quoted(id)} already names something on the board. Give the token another id.`,
        tokens,
        id,
        'key',
      );
    }
  }
}
