// The views of the one page, in the order of the switch in its header.
import type { VNode } from 'preact';
import { Decks } from './decks/decks';
import { Painting } from './panels/painting';
import { Playing } from './panels/playing';
import { ProofSheet } from './proof/sheet';
import type { ViewName } from './protocol';
import type { Props } from './state/play';

export interface PageView {
  name: ViewName;
  /** Everything under the header: a `main` that fills the rest of a column. It shows `ErrorBanner` and `NoticeBanner`. */
  Page(props: Props): VNode;
  /** Always, unless stated. */
  offered?(props: Props): boolean;
}

/** A saved report has no files behind it. */
function editable({ state }: Props): boolean {
  return !state.lab.saved;
}

/** The first is the fallback. */
export type PageViews = [PageView, ...PageView[]];

/** The lab comes after these, where a host can run it. */
export const PAGE_VIEWS: PageViews = [
  { name: 'play', Page: Playing },
  { name: 'board', Page: Painting, offered: (props) => editable(props) && props.view.Painter !== undefined },
  { name: 'decks', Page: Decks, offered: editable },
  { name: 'proof', Page: ProofSheet, offered: editable },
];
