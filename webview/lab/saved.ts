// The host of a saved report, which is the file itself: it has the texts, and a save is a download.
import { EditError } from '../../engine/content/editing/edits';
import { baseName } from '../../engine/content/files';
import { filesOf } from '../../engine/lab/request';
import { download } from '../download';
import { editAsked } from '../host/editing';
import type { ToPage } from '../protocol';
import type { Send } from '../state/connect';
import type { Findings } from './messages';

export function connectToSaved(findings: Findings, receive: (message: ToPage) => void): Send {
  const { path, sources } = findings.run;
  queueMicrotask(() => {
    receive({ type: 'lab', lab: { ...findings, saved: true } });
    receive({ type: 'files', path, sources, kept: { games: {}, preferences: { view: 'lab' } }, hasEditor: false });
  });
  return (message) => {
    if (message.type === 'keep' || message.type === 'point') return;
    try {
      if (message.type !== 'save-playtest' && message.type !== 'save-position') {
        throw new EditError('This is a saved report, so its files cannot be changed.');
      }
      const { file, splice } = editAsked(filesOf(findings.run), path, path.slice(0, -baseName(path).length), message);
      if (Object.hasOwn(sources, file) && typeof sources[file] === 'string') {
        throw new EditError(`${baseName(file)} exists already. Choose another name.`);
      }
      download(baseName(file), splice.text);
      const text = `Downloaded. Put it beside ${baseName(path)}, and open it with \`orrery play ${baseName(file)}\`.`;
      receive({ type: 'notice', ok: true, text });
    } catch (thrown) {
      if (!(thrown instanceof EditError)) throw thrown;
      receive({ type: 'notice', ok: false, text: thrown.message });
    }
  };
}
