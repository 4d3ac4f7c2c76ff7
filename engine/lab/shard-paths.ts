// A shard names its files by the paths of the machine that played it, which are often gone by the time of the merge.
import { afterRename, type Files } from '../content/files';
import { own } from '../core/data';
import type { Totals } from './counting/tally';
import { filesOf, type LabRequest, type Texts } from './request';
import { touchFiles } from './version';

type Renaming = (path: string) => string;

/** Takes one path to the other, and so each path in the folders that the two have in common. */
export function renaming(from: string, to: string): Renaming {
  const [old, fresh] = [from.split('/'), to.split('/')];
  while (old.length > 1 && fresh.length > 1 && old.at(-1) === fresh.at(-1)) {
    old.pop();
    fresh.pop();
  }
  return (path) => afterRename(path, old.join('/'), fresh.join('/'));
}

function renamed<T extends Texts>(texts: T, rename: Renaming): T {
  const sources = Object.entries(texts.sources).map(([path, text]) => [rename(path), text]);
  return { ...texts, path: rename(texts.path), sources: Object.fromEntries(sources) };
}

/** A file may name another by a path that the renaming has left behind. */
function isWhole(texts: Texts, playtests?: string[]): boolean {
  let whole = true;
  const noting: Files = (path) => {
    whole &&= own(texts.sources, path) !== undefined;
    return filesOf(texts)(path);
  };
  touchFiles(noting, texts.path, playtests);
  return whole;
}

/** The request with the paths of a checkout in `folder`, if its own file is gone and that has a copy. */
export function atHome(request: LabRequest, files: Files, folder: string): LabRequest {
  const plain = (path: string, from: Files): string => String(from(path)).replaceAll('\r\n', '\n');
  const parts = request.path.split('/');
  const places = [request.path, ...parts.map((_, at) => [folder, ...parts.slice(at + 1)].join('/'))];
  const home = places.find((path) => plain(path, files) === plain(request.path, filesOf(request)));
  if (home === undefined || home === request.path) return request;
  const rename = renaming(request.path, home);
  const [against, playtests] = [request.against && renamed(request.against, rename), request.playtests?.map(rename)];
  const moved = { ...renamed(request, rename), against, playtests };
  return isWhole(moved, playtests) && (!against || isWhole(against)) ? moved : request;
}

export function renameFaults({ versions }: Totals, rename: Renaming): void {
  const examples = Object.values(versions).flatMap(({ faults }) =>
    Object.values(faults).flatMap((each) => each.examples),
  );
  for (const { fault } of examples) fault.source &&= { ...fault.source, file: rename(fault.source.file) };
}
