// A rule's text, or for a host with no editor the YAML behind something.

import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { baseName, type Source } from '../../engine/content/files';
import type { Span } from '../../engine/core/source';
import type { PageState } from '../state/page-state';
import type { Store } from '../state/store';
import { useTester } from '../tester';
import { IconButton, Prose, RuleLink } from './bits';

/** What is shown on each side of a span. A key has its whole entry and no other; anything else has a few lines. */
function around(text: string, { start, end }: Span): [before: string, after: string] {
  const [above, below] = [text.slice(0, start).split('\n'), text.slice(end).split('\n')];
  const indent = above.at(-1) ?? '';
  if (indent.trim() !== '' || !below[0]?.startsWith(':'))
    return [above.slice(-7).join('\n'), below.slice(0, 5).join('\n').slice(0, 2000)];
  // A list, or a closing bracket, may be indented no further than its key.
  const isOutside = (line: string): boolean => /^\s*[^\s\]}-]/.test(line) && line.search(/\S/) <= indent.length;
  const next = below.findIndex((line, index) => index > 0 && isOutside(line));
  return [
    indent,
    below
      .slice(0, next < 0 ? undefined : next)
      .join('\n')
      .trimEnd(),
  ];
}

function Excerpt({ source, span }: { source: Source | undefined; span: Span }): VNode {
  const text = typeof source === 'string' ? source : '';
  const [before, after] = around(text, span);
  return (
    <pre>
      {before.replace(/^\n+/, '')}
      <mark>{text.slice(span.start, span.end)}</mark>
      {after}
    </pre>
  );
}

function Rule({ store, id, rules }: { store: Store; id: string; rules: Map<string, string> }): VNode {
  const text = rules.get(id) ?? 'This is not one of the numbered rules of the game.';
  const cites = (words: string, rule: string): boolean => words.split(/[^\w-]+/).includes(rule);
  const related = [...rules]
    .filter(([other, words]) => other !== id && (cites(words, id) || cites(text, other)))
    .map(([other]) => other);
  return (
    <>
      <p>
        <Prose text={text} />
      </p>
      {related.length > 0 && (
        <p class="row quiet">
          See also
          {related.map((rule) => (
            <RuleLink key={rule} store={store} rule={rule} />
          ))}
        </p>
      )}
    </>
  );
}

export function Modal({ store, title, children }: { store: Store; title: string; children: ComponentChildren }): VNode {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    if (!element.current || element.current.open) return;
    element.current.showModal();
    element.current.querySelector<HTMLElement>('form textarea')?.focus();
  }, [title]);
  return (
    <dialog ref={element} aria-label={title} onClose={() => store.set({ dialog: undefined })}>
      <div class="row spread">
        <h2>{title}</h2>
        <IconButton icon="close" label="Close" onClick={() => element.current?.close()} />
      </div>
      {children}
    </dialog>
  );
}

export function Dialog({
  store,
  state: { dialog, sources },
  rules,
}: {
  store: Store;
  state: PageState;
  rules: Map<string, string>;
}): VNode | null {
  const tester = useTester();
  if (dialog && 'rule' in dialog) {
    return (
      <Modal store={store} title={dialog.rule}>
        <Rule store={store} id={dialog.rule} rules={rules} />
      </Modal>
    );
  }
  if (!dialog || !('source' in dialog) || tester) return null;
  return (
    <Modal store={store} title={`${baseName(dialog.source.file)}:${dialog.source.line}`}>
      <Excerpt source={sources[dialog.source.file]} span={dialog.source} />
    </Modal>
  );
}
