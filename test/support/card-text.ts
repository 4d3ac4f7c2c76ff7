// The bundled pieces, true wordings of them and broken versions of their effects, for the card-text checker.

import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { checkFile } from '../../engine/content/check';
import { changed } from '../../engine/content/editing/changes';
import { loadScenario } from '../../engine/content/gate';
import { valueAt } from '../../engine/core/data';
import { filesOf } from './files';

const WAKE = 'orrery:leviathan-wake/leviathan-wake';
const KEYS = ['cards', 'tiles', 'tokens', 'pilots', 'stickers', 'powers'];
const plain = (data) => JSON.parse(JSON.stringify(data));

function piecesOf(table) {
  const path = '/a.scenario.yaml';
  const { content } = loadScenario(
    filesOf({ [path]: { game: 'space-borne', packs: [WAKE], ...table } }),
    path,
  ).assembled;
  return KEYS.flatMap((key) => Object.entries(content[key]).map(([id, piece]) => ({ key, id, piece: plain(piece) })));
}

/** Each piece with an effect, in every mode and variant. Of those that differ only in name, the first. */
export function bundledPieces() {
  const tables = [{}, { mode: 'rookie' }, { variant: 'family' }];
  const all = tables.flatMap(piecesOf).filter(({ piece }) => piece.effect || piece.abilities);
  const likeness = ({ piece }) => JSON.stringify([piece.text, piece.effect, piece.abilities]);
  return all.filter((each, at) => all.findIndex((other) => likeness(other) === likeness(each)) === at);
}

/** The problems of each piece, as `orrery check` finds them in a pack. Few enough at a time to stay under its limit. */
export function problemsOfEach(entries) {
  return Array.from({ length: Math.ceil(entries.length / 25) }).flatMap((_, batch) => {
    const some = entries
      .slice(batch * 25, batch * 25 + 25)
      .map((entry, at) => ({ ...entry, as: `n${at}-${entry.id}` }));
    const lines = ['game: space-borne', `packs: [${WAKE}]`];
    const lineOf = new Map();
    for (const key of KEYS.filter((each) => some.some((entry) => entry.key === each))) {
      lines.push(`${key}:`);
      for (const { as, piece } of some.filter((entry) => entry.key === key)) {
        // A copy of a tile stays in the box, or the rings would overflow.
        lineOf.set(as, lines.push(`  ${as}: ${JSON.stringify({ ...piece, ring: undefined })}`));
      }
    }
    const problems = checkFile(filesOf({ '/a.pack.yaml': lines.join('\n') }), '/a.pack.yaml');
    return some.map(({ as }) =>
      problems.filter(({ span }) => span.file === '/a.pack.yaml' && span.line === lineOf.get(as)),
    );
  });
}

export function verdictOf(problems) {
  if (problems.some(({ severity }) => severity === 'error')) return 'invalid';
  if (problems.some(({ code }) => code === 'text-mismatch')) return 'mismatch';
  return problems.some(({ code }) => code === 'text-unverified') ? 'unverified' : 'agrees';
}

const FOLDER = 'test/engine/text/paraphrases';

/** By file. An entry names a bundled piece, or holds one of its own. */
export function paraphraseSets() {
  const bundled = piecesOf({});
  return readdirSync(FOLDER).map((name) => {
    const entries = parse(readFileSync(`${FOLDER}/${name}`, 'utf8')).flatMap(({ key, id, piece, texts }) => {
      const whole = piece ?? bundled.find((each) => each.key === key && each.id === id).piece;
      return texts.map((text) => ({ key, id: id ?? 'piece', piece: { ...whole, text } }));
    });
    return { name, entries };
  });
}

const AMOUNT_VERBS = ['repair', 'reload', 'damage', 'gain-actions', 'gain-fuel', 'remove-pirates', 'plant-flags'];
const BARE_VERBS = ['refuel', 'drain-tank', 'grow-black-hole'];
const TAKES_WHO = [
  ...AMOUNT_VERBS,
  'refuel',
  'drain-tank',
  'warp',
  'draw',
  'discard',
  'modify',
  'grant',
  'remove-flag',
];
const ADDED = [{ repair: 1 }, { damage: 1 }, { draw: { deck: 'bonus', amount: 1 } }, { 'gain-actions': 1 }, 'refuel'];
const NUMBERS = ['amount', 'by', 'to', 'within', 'above', 'below', 'is', 'times', 'min', 'max', ...AMOUNT_VERBS];

/** Every value in a piece's rules, with its path. */
function* nodesIn(node, path = []) {
  yield [node, path];
  if (typeof node === 'object')
    for (const [key, inner] of Object.entries(node))
      yield* nodesIn(inner, [...path, Array.isArray(node) ? Number(key) : key]);
}

function isEffect(path) {
  return ['effect', 'then', 'else', 'do', 'may'].includes(path.at(-1)) || path.at(-2) === 'choose';
}

function* mutationsOf(piece, turn) {
  for (const [node, path] of nodesIn(piece)) {
    if (!['effect', 'abilities', 'cost', 'play'].includes(path[0])) continue;
    const within = path.findLast((key, at) => at < path.length - 1 && typeof key === 'string');
    if (
      typeof node === 'number' &&
      (NUMBERS.includes(path.at(-1)) || ['cost', 'pay', 'add', 'set', 'to'].includes(within))
    ) {
      yield ['amount', { path, value: node === -1 ? -2 : node + 1 }];
    }
    if (Array.isArray(node) && isEffect(path))
      yield ['added step', { path: [...path, node.length], value: ADDED[turn.next++ % ADDED.length] }];
    if (typeof path.at(-1) !== 'number') continue;
    if (path.length === 2 && path[0] === 'abilities' && node.modify) yield ['dropped step', { path }];
    if (!isEffect(path.slice(0, -1))) continue;
    const verb = typeof node === 'string' ? node : Object.keys(node)[0];
    const arg = typeof node === 'string' ? {} : typeof node[verb] === 'number' ? { amount: node[verb] } : node[verb];
    // A line in the log is no rule, so no text has to mention it.
    if (verb === 'say') continue;
    yield ['dropped step', { path }];
    if (verb === 'may') yield ['may', { path, value: arg[0] }];
    else if (path.at(-2) !== 'may') yield ['may', { path, value: { may: [node] } }];
    if (TAKES_WHO.includes(verb)) {
      yield [
        'who',
        {
          path,
          value: {
            [verb]: {
              ...arg,
              who: arg.who && arg.who !== 'you' ? 'you' : ['each-player', 'each-other', 'chosen'][turn.next++ % 3],
            },
          },
        },
      ];
    }
    const family = [AMOUNT_VERBS, BARE_VERBS, ['draw', 'discard']].find((verbs) => verbs.includes(verb));
    if (family) {
      const other = family[(family.indexOf(verb) + 1 + (turn.next++ % (family.length - 1))) % family.length];
      yield ['verb', { path, value: typeof node === 'string' ? other : { [other]: { ...arg, at: undefined } } }];
    } else if (!['if', 'choose', 'may', 'pay', 'for-each', 'pick'].includes(verb)) {
      yield ['verb', { path, value: ADDED[turn.next++ % ADDED.length] }];
    }
  }
}

/** Each bundled piece with one thing in its effect changed, in each way that there is. */
export function mutants() {
  const turn = { next: 0 };
  return bundledPieces().flatMap(({ key, id, piece }) =>
    [...mutationsOf(piece, turn)].map(([kind, change]) => ({
      key,
      id,
      kind,
      change: `${change.path.join('.')}: ${JSON.stringify(valueAt(piece, change.path))} to ${JSON.stringify(change.value)}`,
      piece: plain(changed(piece, change)),
    })),
  );
}
