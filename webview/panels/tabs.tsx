import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Props } from '../play';
import type { Tab } from '../store';
import { CampaignPanel, unrecordedResult } from './campaign';
import { Inspector } from './inspector';
import { Keep } from './keep';
import { Log } from './log';

const PANELS: Record<Tab, [title: string, Panel: (props: Props) => VNode | null]> = {
  log: ['Log', Log],
  inspector: ['Inspector', Inspector],
  keep: ['Save', Keep],
  campaign: ['Campaign', CampaignPanel],
};

export function Tabs(props: Props): VNode {
  const { store, state } = props;
  const tabs = (Object.keys(PANELS) as Tab[]).filter((tab) => tab !== 'campaign' || state.opened?.campaign);
  const current = tabs.find((tab) => tab === state.preferences.tab) ?? 'log';
  const due = unrecordedResult(props) !== undefined;
  useEffect(() => void (due && store.prefer({ tab: 'campaign' })), [store, due]);
  const [title, Panel] = PANELS[current];
  const element = useRef<HTMLElement>(null);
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
            {PANELS[tab][0]}
          </button>
        ))}
      </div>
      <div key={current} role="tabpanel" class={`panel ${current}`} aria-label={title}>
        <Panel {...props} />
      </div>
    </section>
  );
}
