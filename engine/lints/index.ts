// Warnings on content that loads and plays, but is unlikely to be what its designer meant.

import type { Assembled } from '../content/assemble';
import { kindOf } from '../content/files';
import { mended, suggested } from '../content/fixes';
import { locate, originOfEntry, originsOf } from '../content/origins';
import { error, type Problem } from '../content/problem';
import { LIMITS } from '../core/limits';
import { allowedIn, allowing } from './allow';
import { endsAtOnce } from './ends-at-once';
import type { Finding, Linting } from './linting';
import { neverHolds } from './never-holds';
import { noChange } from './no-change';
import { staleText } from './stale-text';
import { tooSoon } from './too-soon';
import { typos } from './typos';
import { unused } from './unused';

/** One at a time, so that those past the limit on problems are never worked out. */
function* findingsIn(linting: Linting): Iterable<Finding> {
  const { own } = linting.table.definition.lints;
  for (const lint of [own, neverHolds, typos, unused, noChange, staleText, tooSoon, endsAtOnce]) yield* lint(linting);
}

/** Only the file itself is judged. A pack that it loads may serve other scenarios, and has its own check. */
export function lintProblems(assembled: Assembled): Problem[] {
  const { scenario, layers, owners } = assembled;
  const [{ file, root }] = layers;
  const [origin] = originsOf(root);
  if (!scenario || !origin) return [];
  const linting: Linting = {
    ...assembled,
    scenario,
    root,
    isPack: kindOf(file) === 'pack',
    beneath: owners.slice(0, -layers.length).map((pack) => pack.root),
    wrote: (parent, key) => originOfEntry(parent, key)?.page.file === file,
  };
  const isAllowed = allowedIn(origin.page.text);
  const problems: Problem[] = [];
  for (const { code, message, at, mend = suggested(message), dependsOnTable } of findingsIn(linting)) {
    const span = locate(...at);
    if (span?.file !== file || isAllowed(code, span)) continue;
    const problem = {
      ...error(code, message, span),
      ...(dependsOnTable && linting.isPack && { severity: 'info' as const }),
    };
    problems.push(mended(problem, (...where) => [...(mend?.(...where) ?? []), ...allowing(code)(...where)]));
    if (problems.length === LIMITS.problems) break;
  }
  return problems;
}
