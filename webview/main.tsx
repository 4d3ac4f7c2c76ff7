import { render } from 'preact';
import { App } from './app';
import { connect } from './connect';
import { Store } from './store';
import './styles/theme.css';
import './styles/layout.css';
import './styles/panels.css';
import './styles/seats.css';
import './styles/cards.css';
import './styles/board.css';
import './styles/painter.css';

const store: Store = new Store(connect((message) => store.receive(message)));
render(<App store={store} />, document.getElementById('orrery') as HTMLElement);
