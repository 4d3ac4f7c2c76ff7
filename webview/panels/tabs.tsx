import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Tab } from '../state/page-state';
import type { Props } from '../state/play';
import { type Tester, useTester } from '../tester';
import { CampaignPanel, unrecordedResult } from './campaign';
import { Inspector } from './inspector';
import { Keep } from './keep';
import { Log } from './log';
import { Notes, notesIn } from './notes';

type Panel = (props: Props) => VNode | null;

const TITLES: Record<Tab, string> = {
  log: 'Log',
  notes: 'Notes',
  rules: 'Rules',
  inspector: 'Inspector',
  keep: 'Save',
  campaign: 'Campaign',
};

/** A tester needs the inspector only for a card that must be played by hand. */
function panelsFor({ state, play }: Props, tester?: Tester): Partial<Record<Tab, Panel>> {
  if (tester) {
    const asked = state.preferences.tab === 'inspector';
    return { log: Log, notes: tester.Notes, rules: tester.Rules, ...(asked && { inspector: Inspector }) };
  }
  return {
    log: Log,
    ...(notesIn(play).length > 0 && { notes: Notes }),
    inspector: Inspector,
    keep: Keep,
    ...(state.opened?.campaign && { campaign: CampaignPanel }),
  };
}

export function Tabs(props: Props): VNode {
  const { store, state } = props;
  const panels = panelsFor(props, useTester());
  const tabs = Object.keys(panels) as Tab[];
  const current = tabs.find((tab) => tab === state.preferences.tab) ?? 'log';
  const due = unrecordedResult(props) !== undefined;
  useEffect(() => void (due && store.prefer({ tab: 'campaign' })), [store, due]);
  const Panel = panels[current] ?? Log;
  const element = useRef<HTMLElement>(null);
  // A banner above the board opens it, out of a phone's sight.
  useEffect(() => {
    if (current === 'inspector' && !panels.keep) element.current?.scrollIntoView({ block: 'start' });
  }, [current]);
  const open = (tab: Tab): void => {
    store.prefer({ tab });
    // Its forms may lie under tall seats.
    if (tab === 'keep') store.window.requestAnimationFrame(() => element.current?.scrollIntoView({ block: 'nearest' }));
  };
  return (
    <section ref={element} class="tabs" aria-label="Panels">
      <div role="tablist">
        {tabs.map((tab) => (
          <button key={tab} type="button" role="tab" aria-selected={tab === current} onClick={() => open(tab)}>
            {TITLES[tab]}
          </button>
        ))}
      </div>
      <div key={current} role="tabpanel" class={`panel ${current}`} aria-label={TITLES[current]}>
        <Panel {...props} />
      </div>
    </section>
  );
}
