// Reads one file as far as it can be checked alone. An unchanged file is not read twice.
import { isMapping, type Mapping } from '../core/data';
import type { Span } from '../core/source';
import { asId, joined, quoted, unknown } from '../core/words';
import { GAMES } from '../games';
import { type Mistake, validate } from './checks/validate';
import type { GameDefinition } from './definition';
import { BUNDLED, baseName, type FileKind, type Files, kindOf, type Unreadable } from './files';
import { entryBefore, type Mend, mended, problemOn } from './fixes';
import { tooNew } from './format';
import { type Key, locate } from './origins';
import { error, type Problem, startOf } from './problem';
import { TOO_LARGE } from './yaml/parse';
import { parseOnce } from './yaml/recent';

export interface Document {
  file: string;
  root: Mapping;
  /** How many values it has, if it is a whole file. */
  size?: number;
  /** Where it is in the file, for a pack that a playtest writes in place. */
  path?: Key[];
}

/** What one pass through the gate reads from and reports to. */
export interface Reading {
  files: Files;
  problems: Problem[];
}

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
  return error('file', `${quoted(path.startsWith(BUNDLED) ? path : baseName(path))} ${reason}`, at);
}

/** `namedAt` is where another file names this one. */
export function readDocument(
  { files, problems }: Reading,
  path: string,
  kind: FileKind,
  namedAt: Span = startOf(path),
): Document | undefined {
  const refuse = (...found: Problem[]): undefined => void problems.push(...found);
  if (kindOf(path) !== kind) {
    return refuse(
      error('file', `The name of a ${kind} ends in \`.${kind}.yaml\`. Rename the file, or name another.`, namedAt),
    );
  }
  const text = files(path);
  if (typeof text !== 'string') return refuse(unreadable(path, text, namedAt));
  const result = parseOnce(path, text);
  if (result.problems.length > 0) return refuse(...result.problems);
  if (isMapping(result.value)) {
    const newer = tooNew(result.value);
    if (!newer) return { file: path, root: result.value, size: result.size };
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
