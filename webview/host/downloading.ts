// A save for a page with no host to write it: a saved report, or one whose `orrery play` has stopped.
import { EditError } from '../../engine/content/editing/edits';
import { baseName } from '../../engine/content/files';
import { filesOf, type Texts } from '../../engine/lab/request';
import { download } from '../download';
import type { Saving, ToPage } from '../protocol';
import { editAsked, noticeOf } from './editing';

/** Gives the notice to show. */
export function downloadSave(texts: Texts, message: Saving): ToPage {
  const { path } = texts;
  const files = filesOf(texts);
  try {
    const { file, splice } = editAsked(files, path, path.slice(0, -baseName(path).length), message);
    if (typeof files(file) === 'string') throw new EditError(`${baseName(file)} exists already. Choose another name.`);
    download(baseName(file), splice.text);
    const text = `Downloaded. Put it beside ${baseName(path)}, and open it with \`orrery play ${baseName(file)}\`.`;
    return { type: 'notice', ok: true, text };
  } catch (thrown) {
    return noticeOf(thrown as Error);
  }
}
