// What the deck view and the proof sheet share: controls that stay in sight, over a list that scrolls.
import type { ComponentChildren, VNode } from 'preact';
import { ErrorBanner, NoticeBanner } from '../panels/banners';
import type { Props } from '../state/play';
import './frame.css';

interface Parts {
  label: string;
  tools: ComponentChildren;
  pager?: VNode;
  children: ComponentChildren;
}

export function Frame({ store, state, label, tools, pager, children }: Pick<Props, 'store' | 'state'> & Parts): VNode {
  return (
    <main class="sheet" aria-label={label}>
      <div class="banners">
        <ErrorBanner store={store} state={state} />
      </div>
      <div class="sheet-tools">{tools}</div>
      <div class="sheet-frame">
        <div class="sheet-body">{children}</div>
        <NoticeBanner store={store} state={state} />
      </div>
      {pager}
    </main>
  );
}

export function Search({
  label,
  value,
  onInput,
}: {
  label: string;
  value: string;
  onInput(text: string): void;
}): VNode {
  return (
    <input
      type="text"
      class="search"
      aria-label={label}
      placeholder={label}
      value={value}
      onInput={({ currentTarget }) => onInput(currentTarget.value)}
    />
  );
}

/** Whether each word of a search is somewhere in these texts. */
export function matches(search: string, texts: (string | undefined)[]): boolean {
  const all = texts.join(' ').toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => all.includes(word));
}
