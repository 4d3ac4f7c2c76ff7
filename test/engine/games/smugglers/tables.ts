import { openTable } from '../../../../engine/core/table';
import { scenarioOf } from '../../../support/files';

export const BLACK_MARKET = 'orrery:smugglers/black-market/black-market.pack.yaml';

export const smugglers = (content = {}) => scenarioOf({ game: 'smugglers', players: 2, ...content });

/** Red is about to move, among known planets. */
export function position(given, content = {}) {
  const slots = ['arden', 'belos', 'cyra', 'dorn', 'eska', 'fenn'];
  return openTable(smugglers({ ...content, given: { turn: 'red', slots, phase: 'move', ...given } }), []);
}
