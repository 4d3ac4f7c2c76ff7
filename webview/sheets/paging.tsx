// A long list a page at a time, so that an edit costs the same to draw however many pieces there are.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

/** `listing` names what is listed: when it changes, the first page shows again. */
export function usePages<T>(items: T[], size: number, listing: string): { shown: T[]; pager?: VNode } {
  const [wanted, setWanted] = useState({ listing, page: 0 });
  const last = Math.ceil(items.length / size) - 1;
  if (last <= 0) return { shown: items };
  const page = wanted.listing === listing ? Math.min(wanted.page, last) : 0;
  const shown = items.slice(page * size, (page + 1) * size);
  const turn = (to: number, label: string): VNode => {
    const closed = to < 0 || to > last;
    const onClick = ({ currentTarget }: Event): void => {
      if (closed) return;
      setWanted({ listing, page: to });
      (currentTarget as Element).closest('main')?.querySelector('.sheet-body')?.scrollTo(0, 0);
    };
    return (
      <button type="button" aria-disabled={closed} onClick={onClick}>
        {label}
      </button>
    );
  };
  const pager = (
    <nav class="row pager" aria-label="Pages">
      {turn(page - 1, 'Previous')}
      <span aria-live="polite">
        {page * size + 1} to {page * size + shown.length} of {items.length.toLocaleString('en')}
      </span>
      {turn(page + 1, 'Next')}
    </nav>
  );
  return { shown, pager };
}
