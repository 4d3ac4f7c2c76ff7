// The host of a saved report, which is the file itself: it has the texts, and a save is a download.
import { downloadSave } from '../host/downloading';
import { isSaving, type ToPage } from '../protocol';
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
    const text = 'This is a saved report, so its files cannot be changed.';
    receive(isSaving(message) ? downloadSave(findings.run, message) : { type: 'notice', ok: false, text });
  };
}
