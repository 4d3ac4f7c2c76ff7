// Saved playtests that pass under the other version and fail under this one.
import { type Files, kindOf, resolvePath, type Source } from '../content/files';
import { runPlaytests } from '../content/playtests';
import { own } from '../core/data';
import type { Plan } from './plan';
import type { Comparison } from './report';
import { filesOf, type Texts } from './request';
import { touchFiles, type Version } from './version';

/** A version's own file as it would be written at another path. JSON is YAML too. */
function movable({ head: { file, root } }: Version): string {
  const packs = (root.packs as string[] | undefined)?.map((name) => resolvePath(file, name, 'pack'));
  return JSON.stringify({ ...root, packs });
}

/** The files as one version has them. A playtest that loads its rival's file gets this version in its place. */
function under(version: Version, texts: Texts, rival: Texts): Files {
  const swaps = texts.path !== rival.path && kindOf(texts.path) === kindOf(rival.path) && !version.campaign;
  const moved: Source | undefined = swaps ? movable(version) : undefined;
  return (path) => (path === rival.path ? moved : undefined) ?? own(texts.sources, path) ?? filesOf(rival)(path);
}

export function divergingIn({ request, version, other }: Plan, file: string): Comparison['diverging'] {
  const { against } = request;
  if (!other || !against) return [];
  const [now, before] = [under(version, request, against), under(other, against, request)];
  let differs = false;
  const noting: Files = (path) => {
    differs ||= JSON.stringify(now(path)) !== JSON.stringify(before(path));
    return now(path);
  };
  touchFiles(noting, file, [file]);
  const results = differs ? runPlaytests(now, file) : [];
  if (results.every(({ ok }) => ok)) return [];
  // It is today's playtests that matter, whatever their file once held.
  const earlier = runPlaytests((path) => (path === file ? now(path) : before(path)), file);
  return results.flatMap(({ ok, name, message, source, step }, index) =>
    ok || !earlier[index]?.ok
      ? []
      : [{ file, name, index, step: step === undefined ? step : step + 1, message, source }],
  );
}
