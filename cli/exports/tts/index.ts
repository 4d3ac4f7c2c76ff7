import { ExportError, type Exporter } from '../exporter';

export const exportTts: Exporter = async () => {
  throw new ExportError('This export is not built yet.');
};
