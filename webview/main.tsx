import { render } from 'preact';
import { App } from './app';
import { Lab } from './lab/lab';
import { HANDOUT_ID } from './offline/handout';
import { renderHandout } from './offline/page';
import { connect } from './state/connect';
import { Store } from './state/store';
import { PAGE_VIEWS } from './views';
import './styles';

const root = document.getElementById('orrery') as HTMLElement;
const handout = document.getElementById(HANDOUT_ID)?.textContent;
if (handout) renderHandout(JSON.parse(handout), root);
else {
  const store: Store = new Store(
    connect(
      (message) => store.receive(message),
      () => store.textsOnTable,
    ),
  );
  render(<App store={store} views={[...PAGE_VIEWS, { name: 'lab', Page: Lab }]} />, root);
}
