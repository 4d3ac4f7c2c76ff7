import { counted } from '../../engine/core/words';
import { csvOf } from '../../engine/exchange/export';
import { ExportError, type Exporter } from './exporter';
import { lotsOf } from './lots';

export const exportCsv: Exporter = async (version, choices) => {
  const ids = lotsOf(version, choices, 0).flatMap(({ key, piece }) => (key === 'cards' ? piece.id : []));
  if (ids.length === 0) {
    throw new ExportError('There are no cards to export. A pack gives only its own, unless you ask for all.');
  }
  return { content: csvOf(version.assembled, ids), problems: [], said: counted(ids.length, 'card') };
};
