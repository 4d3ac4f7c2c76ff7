import { render } from 'preact';
import { App } from './app';
import { connect } from './connect';
import { Lab } from './lab/lab';
import { Store } from './store';
import { PAGE_VIEWS } from './views';
import './styles';

const store: Store = new Store(connect((message) => store.receive(message)));
render(
  <App store={store} views={[...PAGE_VIEWS, { name: 'lab', Page: Lab }]} />,
  document.getElementById('orrery') as HTMLElement,
);
