import type { Source } from '../../engine/content/files';
import { filesOf, type Texts } from '../../engine/lab/request';
import { touchFiles } from '../../engine/lab/version';

/** Of all the texts that a run had, only those that its file and these playtest files load. */
export function textsFor(texts: Texts, playtests: string[]): Record<string, Source> {
  const used: Record<string, Source> = {};
  const files = filesOf(texts);
  const noting = (path: string): Source => {
    used[path] = files(path);
    return used[path];
  };
  touchFiles(noting, texts.path, playtests);
  return used;
}
