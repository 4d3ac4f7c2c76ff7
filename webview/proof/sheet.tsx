// Each piece as drawn, beside what its effect does.
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type ProofEntry, proofSheet } from '../../engine/cards/sheet';
import { distinct, sure } from '../../engine/core/data';
import { counted, titled } from '../../engine/core/words';
import { Frame, matches, Search } from '../sheets/frame';
import { usePages } from '../sheets/paging';
import type { Props } from '../state/play';
import { Entry } from './entry';
import { FINDINGS, type Finding, findingsOf } from './verdicts';
import './proof.css';

const PAGE = 24;

function summaryOf(entries: ProofEntry[]): string {
  const found = entries.flatMap(findingsOf);
  const parts = Object.entries(FINDINGS).flatMap(([finding, { label }]) => {
    const count = found.filter((each) => each === finding).length;
    return count > 0 ? [`${label} ${count.toLocaleString('en')}`] : [];
  });
  return [counted(entries.length, 'piece'), ...parts].join(' · ');
}

interface Choice {
  label: string;
  /** As value and label. The first, with no value, is for all. */
  options: string[][];
  value: string;
  onChange(value: string): void;
}

function Filter({ label, options, value, onChange }: Choice): VNode {
  return (
    <select aria-label={label} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
      {options.map(([each, text]) => (
        <option key={each} value={each}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function ProofSheet({ store, state, play }: Props): VNode {
  const assembled = sure(state.opened?.assembled, 'the content');
  const all = useMemo(() => proofSheet(assembled, state.path), [assembled]);
  const [filter, setFilter] = useState({ base: false, finding: '', kind: '', search: '' });
  const change = (changes: Partial<typeof filter>): void => setFilter({ ...filter, ...changes });
  const hasOwn = all.some(({ own }) => own);
  const scope = filter.base || !hasOwn ? all : all.filter(({ own }) => own);
  const found = scope.filter(
    (entry) =>
      (!filter.kind || entry.key === filter.kind) &&
      (!filter.finding || findingsOf(entry).includes(filter.finding as Finding)) &&
      matches(filter.search, [entry.id, entry.name, entry.text, entry.piece.flavor, entry.english]),
  );
  const ownFirst = found.toSorted((a, b) => Number(b.own) - Number(a.own));
  const { shown, pager } = usePages(ownFirst, PAGE, JSON.stringify(filter));
  const verdicts = Object.entries(FINDINGS).map(([finding, { label }]) => [finding, label]);
  const kinds = distinct(all.map(({ key }) => key)).map((key) => [key, titled(key)]);
  const tools = (
    <>
      <div class="row">
        <Search label="Find a piece" value={filter.search} onInput={(search) => change({ search })} />
        <Filter
          label="Verdict"
          options={[['', 'Any verdict'], ...verdicts]}
          value={filter.finding}
          onChange={(finding) => change({ finding })}
        />
        <Filter
          label="Kind"
          options={[['', 'Any kind'], ...kinds]}
          value={filter.kind}
          onChange={(kind) => change({ kind })}
        />
        {hasOwn && (
          <label class="switch">
            <input type="checkbox" checked={filter.base} onChange={() => change({ base: !filter.base })} />
            Base game too
          </label>
        )}
      </div>
      <p class="summary" role="status">
        {!hasOwn && 'Nothing here is your own yet, so this is the base game: '}
        {found.length < scope.length && `${found.length} of `}
        {summaryOf(scope)}
      </p>
    </>
  );
  return (
    <Frame store={store} state={state} label="Proof sheet" tools={tools} pager={pager}>
      {shown.length === 0 && <p class="quiet">No piece passes these filters.</p>}
      <ul class="proofs">
        {shown.map((entry) => (
          <Entry key={`${entry.key} ${entry.id}`} store={store} state={state} play={play} entry={entry} />
        ))}
      </ul>
    </Frame>
  );
}
