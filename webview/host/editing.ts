// The edit that each of a page's requests makes.
import { recordGame, takeBackGame } from '../../engine/content/campaign';
import { EditError } from '../../engine/content/editing/edits';
import { paint } from '../../engine/content/editing/painting';
import { type Edit, editFor, fixFor, textFor } from '../../engine/content/editing/requests';
import { savePlaytest, savePosition } from '../../engine/content/editing/saves';
import { baseName, type FileKind, type Files, kindOf } from '../../engine/content/files';
import { type Opened, openTarget } from '../../engine/content/targets';
import { sure } from '../../engine/core/data';
import { replay } from '../../engine/core/playthrough';
import { PlayError } from '../../engine/core/source';
import { tableAt } from '../../engine/core/table';
import type { Authoring, Keeping, Saving, ToPage } from '../protocol';
import { openVisit } from '../state/visit';

/** What the page is told when something that it asked for fails. */
export function noticeOf(thrown: Error): ToPage {
  const expected = thrown instanceof EditError || thrown instanceof PlayError;
  return { type: 'notice', ok: false, text: expected ? thrown.message : `That did not work: ${thrown.message}` };
}

/** `path` is the file that is open, `folder` where saves go, and `lastGood` the files when they last had no errors. */
export function editAsked(
  files: Files,
  path: string,
  folder: string,
  message: Authoring | Keeping,
  lastGood: Files = files,
): Edit {
  switch (message.type) {
    case 'change':
      return editFor(files, path, message.file, message.changes);
    case 'fix':
      return fixFor(files, path, message);
    case 'write-text':
      return textFor(files, path, message);
    case 'paint':
      return paint(files, { path, index: message.index }, message.gesture);
    case 'record-game': {
      const splice = recordGame(files, path, message.record, message.number);
      return { file: path, splice, said: `Game ${message.number} is recorded.` };
    }
    case 'take-back-game':
      return { file: path, splice: takeBackGame(files, path, message.number), said: 'The last game is taken back.' };
    case 'save-playtest':
    case 'save-position':
      return save(files, lastGood, path, folder, message);
  }
}

function save(
  files: Files,
  lastGood: Files,
  path: string,
  folder: string,
  { type, index, visit, file, name, steps }: Saving,
): Edit {
  const kind: FileKind = type === 'save-playtest' ? 'playtest' : 'scenario';
  if (kindOf(file) !== kind || /[/\\:]|^\./.test(file)) {
    throw new EditError(`Give a plain file name that ends in .${kind}.yaml.`);
  }
  const to = folder + file;
  const open = (texts: Files): Opened => (visit ? openVisit(texts, visit) : openTarget(texts, { path, index }));
  const now = open(files);
  // A file that is broken, moved or deleted in mid-game must not cost the game.
  const opened = now.scenario ? now : open(lastGood);
  const caveat = now.scenario
    ? ''
    : ' It is of the last table that worked, and may not open until the files that it names are mended.';
  const saved = { file: to, said: `Saved in ${baseName(to)}.${caveat}` };
  const old = files(to);
  if (!opened.scenario) throw new EditError('The scenario has errors. Fix them first; the game is kept meanwhile.');
  if (kind === 'playtest') return { ...saved, splice: savePlaytest(opened, to, old, { name, steps }) };
  if (typeof old === 'string' || old.unreadable !== 'missing') {
    throw new EditError(`${file} exists already. Choose another name.`);
  }
  const { state } = sure(replay(opened.scenario, steps).positions.at(-1), 'the position');
  const text = savePosition(opened, to, name, tableAt(opened.scenario, state));
  return { ...saved, splice: { start: 0, end: 0, text } };
}
