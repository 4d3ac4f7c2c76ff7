// In order: each may override those before it.
import './theme.css';
import './layout.css';
import './panels.css';
import './seats.css';
import './cards.css';
import './board.css';
import './painter.css';
