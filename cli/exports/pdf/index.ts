import { ExportError, type Exporter } from '../exporter';

export const exportPdf: Exporter = async () => {
  throw new ExportError('This export is not built yet.');
};
