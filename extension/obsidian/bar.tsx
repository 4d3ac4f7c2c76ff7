// What stands above a table, in the app's own style: where it comes from, and its problems.
import type { VNode } from 'preact';
import { BUNDLED, baseName, noteOf } from '../../engine/content/files';
import type { Problem } from '../../engine/content/problem';
import type { Span } from '../../engine/core/source';
import { counted } from '../../engine/core/words';
import { Prose } from '../../webview/panels/bits';

const MOST_PROBLEMS = 100;
const SEVERITIES = { error: 'error', warning: 'warning', info: 'remark' } as const;

interface Parts {
  path?: string;
  remarks: string[];
  problems: Problem[];
  reveal(source: Span): void;
  openPane?(): void;
}

function titleOf(path: string): string {
  if (noteOf(path)) return `Written in ${baseName(path)}`;
  return path.startsWith(BUNDLED) ? path.replace(/\.\w+\.yaml$/, '') : baseName(path);
}

function Problems({ problems, reveal }: Pick<Parts, 'problems' | 'reveal'>): VNode {
  const groups = Object.entries(SEVERITIES)
    .map(([severity, word]) => ({ word, found: problems.filter((problem) => problem.severity === severity) }))
    .filter(({ found }) => found.length > 0);
  const worstFirst = groups.flatMap(({ found }) => found);
  return (
    <details class="orrery-problems">
      <summary class={`orrery-${worstFirst[0]?.severity}`}>
        {groups.map(({ word, found }) => counted(found.length, word)).join(', ')}
      </summary>
      <div class="orrery-list">
        {worstFirst.slice(0, MOST_PROBLEMS).map(({ span, severity, message }) => (
          <div key={`${span.file}${span.start}${message}`}>
            <button type="button" onClick={() => reveal(span)}>
              {baseName(span.file)}:{span.line}
            </button>{' '}
            <span class={`orrery-${severity}`}>{SEVERITIES[severity]}</span> <Prose text={message} />
          </div>
        ))}
        {problems.length > MOST_PROBLEMS && <div>And {problems.length - MOST_PROBLEMS} more.</div>}
      </div>
    </details>
  );
}

export function Bar({ path, remarks, problems, reveal, openPane }: Parts): VNode {
  return (
    <>
      <div class="orrery-heading">
        <span class="orrery-title">{path ? titleOf(path) : 'Orrery'}</span>
        {path && openPane && (
          <button type="button" onClick={openPane}>
            Open in a pane
          </button>
        )}
      </div>
      {remarks.map((text) => (
        <div key={text} class="orrery-remark" role="status">
          <Prose text={text} />
        </div>
      ))}
      {problems.length > 0 && <Problems problems={problems} reveal={reveal} />}
    </>
  );
}
