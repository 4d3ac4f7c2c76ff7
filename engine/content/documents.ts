// Reads one file as far as it can be checked alone. An unchanged file is not read twice.
import { isMapping, type Mapping, sum } from '../core/data';
import { LIMITS } from '../core/limits';
import type { Span } from '../core/source';
import { asId, joined, quoted, unknown } from '../core/words';
import { GAMES } from '../games';
import { type Mistake, validate } from './checks/validate';
import type { GameDefinition } from './definition';
import { BUNDLED, baseName, type FileKind, type Files, kindOf, relativePath, type Unreadable } from './files';
import { entryBefore, type Mend, mended, problemOn } from './fixes';
import { tooNew } from './format';
import { type Key, locate } from './origins';
import { error, type Problem, startOf } from './problem';
import { TOO_LARGE } from './yaml/parse';
import { parseOnce } from './yaml/recent';

export interface Document {
  file: string;
  root: Mapping;
  /** Where it is in the file, for a pack that a playtest writes in place. */
  path?: Key[];
}

/** What one pass through the gate reads from and reports to. */
export interface Reading {
  files: Files;
  problems: Problem[];
  /** How many values each file read so far has. */
  sizes?: Map<string, number>;
}

const TABLE_LIMIT = `With this file, the table is over the limit of ${LIMITS.nodesInTable.toLocaleString('en')} values in all. Load fewer or smaller files.`;

const validated = new WeakMap<Mapping, Mistake[]>();

function unreadable(path: string, { unreadable: why }: Unreadable, at: Span): Problem {
  if (why === 'too-large') {
    return error('limit', at.file === path ? TOO_LARGE : `${quoted(baseName(path))}: ${TOO_LARGE}`, at);
  }
  const missing = path.startsWith(BUNDLED)
    ? 'is not bundled with Orrery. Check the name against the manual.'
    : `does not exist. ${at.file === path ? 'If it was moved or deleted, put it back.' : 'A path starts from the folder of the file that names it.'}`;
  const reason = { missing, 'not-a-file': 'is not a regular file.', denied: 'cannot be read. Check its permissions.' }[
    why
  ];
  // A file of the same name may lie in another folder.
  const name = at.file === path ? baseName(path) : relativePath(at.file, path).replace(/^\.\//, '');
  return error('file', `${quoted(path.startsWith(BUNDLED) ? path : name)} ${reason}`, at);
}

/** `namedAt` is where another file names this one. */
export function readDocument(
  reading: Reading,
  path: string,
  kind: FileKind,
  namedAt: Span = startOf(path),
): Document | undefined {
  reading.sizes ??= new Map();
  const { files, problems, sizes } = reading;
  const refuse = (...found: Problem[]): undefined => void problems.push(...found);
  if (kindOf(path) !== kind) {
    return refuse(
      error('file', `The name of a ${kind} ends in \`.${kind}.yaml\`. Rename the file, or name another.`, namedAt),
    );
  }
  const text = files(path);
  if (typeof text !== 'string') return refuse(unreadable(path, text, namedAt));
  sizes.delete(path);
  const result = parseOnce(path, text, LIMITS.nodesInTable - sum([...sizes.values()]));
  if (!result) return refuse(error('limit', TABLE_LIMIT, namedAt));
  if (result.problems.length > 0) return refuse(...result.problems);
  sizes.set(path, result.size ?? 0);
  if (isMapping(result.value)) {
    const newer = tooNew(result.value);
    if (!newer) return { file: path, root: result.value };
    return refuse(error('schema', newer.message, locate(result.value, newer.key) ?? startOf(path)));
  }
  const start =
    kind === 'pack' || kind === 'scenario' ? `game: ${[...GAMES.keys()][0]}` : 'scenario: ./my.scenario.yaml';
  return refuse(error('schema', `A ${kind} is a mapping of keys. Start with \`${start}\`.`, startOf(path)));
}

const addGame: Mend = (...where) => [...GAMES.keys()].flatMap((id) => entryBefore(`game: ${id}`)(...where));

export function gameOf({ problems }: Reading, { file, root }: Document): GameDefinition | undefined {
  const { game } = root;
  const definition = GAMES.get(asId(String(game)));
  if (definition) return definition;
  const span = locate(root, 'game') ?? startOf(file);
  const missing = `This needs \`game\`. Add ${joined(
    [...GAMES.keys()].map((id) => `\`game: ${id}\``),
    'or',
  )}.`;
  problems.push(
    typeof game === 'string'
      ? problemOn(file, 'unknown-id', unknown('game', game, GAMES.keys()), root, 'game')
      : mended(error('schema', missing, span), game === undefined ? addGame : undefined),
  );
  return undefined;
}

/** Checks a document against its schema, and reports what is wrong. */
export function schemaMistakes(
  { problems }: Reading,
  definition: GameDefinition,
  kind: FileKind,
  { file, root }: Document,
): Mistake[] {
  const mistakes = validated.get(root) ?? validate(definition, kind, file, root);
  validated.set(root, mistakes);
  problems.push(...mistakes.map(({ problem }) => problem));
  return mistakes;
}
