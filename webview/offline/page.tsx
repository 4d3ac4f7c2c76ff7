// The playtester as a tester gets it.
import { render, type VNode } from 'preact';
import { App } from '../app';
import type { Props } from '../state/play';
import { type Tester, TesterContext } from '../tester';
import { Desk } from './desk';
import type { Handout } from './handout';
import { type DeskProps, Ending, TestersHeader } from './header';
import { TestersNotes } from './notes';
import { Rules } from './rules';
import { Sheets } from './sheets';
import { Welcome } from './welcome';
import './offline.css';
import './phone.css';

export function renderHandout(handout: Handout, root: HTMLElement): void {
  const desk = new Desk(handout);
  const atDesk =
    (Part: (props: DeskProps) => VNode | null) =>
    (props: Props): VNode => <Part {...props} desk={desk} />;
  const tester: Tester = {
    Header: atDesk(TestersHeader),
    Sheets: atDesk(Sheets),
    Welcome: atDesk(Welcome),
    Ending: atDesk(Ending),
    Notes: atDesk(TestersNotes),
    Rules: atDesk(Rules),
  };
  root.classList.add('tester');
  render(
    <TesterContext.Provider value={tester}>
      <App store={desk.store} />
    </TesterContext.Provider>,
    root,
  );
}
