// Gives an id another name in every file that means the same thing by it.
import { EditError } from '../content/editing/edits';
import { BUNDLED, baseName, type Files, kindOf } from '../content/files';
import { runPlaytests } from '../content/playtests';
import { distinct } from '../core/data';
import type { Span } from '../core/source';
import { quoted } from '../core/words';
import { type Focus, focusOn, type Position, type Project } from './focus';
import { isBuiltIn } from './kinds';
import { usageOf } from './mentions';
import { refuseBroken, refuseHiding, refuseInvalid, refuseNewErrors, refuseTaken } from './rename-refusals';
import type { Term } from './terms';
import { spanIn } from './tree';

export interface Renaming {
  old: string;
  /** Each is to be replaced by the new id. */
  spans: Span[];
  /** The playtests that pass now and would not afterwards. It plays them all twice, so it is asked for apart. */
  upsets(files: Files): string[];
}

function renamable(files: Files, position: Position): { focus: Focus; term: Term } {
  const focus = focusOn(files, position);
  const term = focus?.term;
  const sites = term ? focus.scope.sitesOf(term) : [];
  if (term?.kind === 'name' && !term.given) {
    throw new EditError(`${quoted(term.id)} is one of Orrery's own names. Only a name given by \`as\` can change.`);
  }
  if (!term || (!term.given && sites.length === 0)) {
    throw new EditError('Only an id that your files define can be renamed, such as a card or a counter.');
  }
  const bundled = [...sites, focus].find(({ tree }) => tree.file.startsWith(BUNDLED));
  if (bundled) {
    throw new EditError(
      `${quoted(term.id)} is bundled with Orrery, in ${baseName(bundled.tree.file)}, so it keeps its id.`,
    );
  }
  if (isBuiltIn(focus.scope.definition, term.kind, term.id)) {
    throw new EditError(`${quoted(term.id)} is a ${term.kind} that the rules know, so it keeps its id.`);
  }
  return { focus, term };
}

/** The characters that a rename would start from. Throws an `EditError` that says why there are none. */
export function renameRange(files: Files, position: Position): Span {
  const { focus, term } = renamable(files, position);
  return spanIn(focus.tree, term);
}

export function withRenamed(files: Files, spans: Span[], id: string): Files {
  return (path) => {
    const text = files(path);
    if (typeof text !== 'string') return text;
    const own = spans.filter(({ file }) => file === path);
    return [...own, undefined].map((span, at) => text.slice(own[at - 1]?.end ?? 0, span?.start)).join(id);
  };
}

/** Throws an `EditError` with the reason if it cannot be done safely. */
export function renameAt(project: Project, position: Position, id: string): Renaming {
  const { files } = project;
  const { focus, term } = renamable(files, position);
  if (id === term.id) return { old: id, spans: [], upsets: () => [] };
  refuseInvalid(id);
  const usage = usageOf(project, focus, term);
  const bundled = usage.mentions.find(({ tree }) => tree.file.startsWith(BUNDLED));
  if (bundled) {
    throw new EditError(
      `${quoted(term.id)} is also named by the bundled ${baseName(bundled.tree.file)}, so it keeps its id.`,
    );
  }
  refuseBroken(usage, term.id);
  refuseTaken(usage, id);
  if (term.given) refuseHiding(focus, term, id);
  const spans = usage.mentions.map((mention) => spanIn(mention.tree, mention.term));
  const heads = distinct(usage.scopes.map(({ stack }) => stack.head.file));
  const content = heads.filter((path) => kindOf(path) === 'pack' || kindOf(path) === 'scenario');
  refuseNewErrors(files, withRenamed(files, spans, id), content.length > 0 ? content : heads);
  const upsets = (texts: Files): string[] =>
    heads
      .filter((path) => kindOf(path) === 'playtest')
      .flatMap((path) => {
        const after = runPlaytests(withRenamed(texts, spans, id), path);
        const before = after.every(({ ok }) => ok) ? [] : runPlaytests(texts, path);
        return before.filter(({ ok }, index) => ok && !after[index]?.ok).map(({ name }) => name);
      });
  return { old: term.id, spans, upsets };
}
