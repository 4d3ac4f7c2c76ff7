// Where a painter's gesture is written, and the edit that it makes there.
import { isMap } from 'yaml';
import { isMapping, type Json, type Mapping, same, valueAt } from '../../core/data';
import { GAMES } from '../../games';
import { BUNDLED, baseName, type Files, kindOf, noteOf } from '../files';
import { layered, NOTHING } from '../merging';
import { type Key, keyText, originsOf } from '../origins';
import { type Opened, openTarget, type Target } from '../targets';
import { type Change, changed, spliceFor } from './changes';
import { EditError, inNote, spliceBetween, spliced } from './edits';
import { withEntriesMoved } from './moving';
import { type Edit, editFor, type Nudge, textOf } from './requests';

/** The mapping that gestures change. */
interface Canvas {
  file: string;
  path: Key[];
  /** What it holds now, and the layers under it, merged. */
  own: Mapping;
  under: Mapping;
  /** Where gestures go, in words. */
  where: string;
}

/** The canvas of what is open at `path`, or why it has none. */
export function canvasOf(path: string, { layers, index, playtest, campaign, assembled }: Opened): Canvas | string {
  const [head, patch] = layers ?? [];
  if (!head) return 'The file has errors. Fix them first.';
  if (kindOf(path) === 'pack' && !assembled?.table.definition.paintsPacks) {
    return 'A pack cannot be painted: this is its board as it stands. To paint, open a scenario that lists the pack under `packs`.';
  }
  const file = playtest ? path : head.file;
  if (file.startsWith(BUNDLED)) {
    const what = file === path ? 'This file' : 'The scenario of this campaign';
    return `${what} is bundled with Orrery, and cannot be painted. Start a scenario of your own with New Scenario or \`orrery new\`.`;
  }
  if (noteOf(file)) return inNote(file);
  const packs = assembled?.owners.slice(0, -(layers?.length ?? 0)) ?? [];
  const under = [...packs, ...(playtest ? [head] : [])].reduce((all, { root }) => layered(all, root), NOTHING);
  if (playtest) {
    const where = `the \`with\` of this one playtest in ${baseName(file)}`;
    return { file, path: ['playtests', index, 'with'], own: patch?.root ?? {}, under, where };
  }
  const where = baseName(file) + (campaign ? ', for every game of the campaign' : '');
  return { file, path: kindOf(file) === 'campaign' ? ['scenario'] : [], own: head.root, under, where };
}

function isMerged(own: Mapping, path: Key[]): boolean {
  const parent = valueAt(own, path.slice(0, -1));
  const [, ...sources] = isMapping(parent) ? originsOf(parent) : [];
  return sources.some(({ node }) => isMap(node) && node.items.some(({ key }) => keyText(key) === path.at(-1)));
}

/** `null` removes what comes from a layer beneath, or from a `<<` merge. What those layers say is not said again. */
function onCanvas({ own, under }: Canvas, change: Change | Nudge): Change | Nudge {
  const below = valueAt(under, change.path);
  if ('by' in change) return { ...change, from: Number(below ?? change.from) };
  if (same(below ?? undefined, change.value) && !isMerged(own, change.path)) return { path: change.path };
  return { path: change.path, value: change.value ?? null };
}

/** Removes the mappings that these changes leave empty, innermost first. */
function tidying({ own, path: home }: Canvas, changes: Change[]): Change[] {
  let data = changes.reduce<Json | undefined>(changed, own);
  const removals: Change[] = [];
  for (const { path } of changes) {
    for (let depth = path.length - 1; depth >= (home.at(-1) === 'with' ? 0 : 1); depth--) {
      const removal = { path: path.slice(0, depth) };
      const left = valueAt(data, removal.path);
      if (!isMapping(left) || Object.keys(left).length > 0) break;
      data = changed(data, removal);
      removals.push(removal);
    }
  }
  return removals;
}

/** Whether the longer way takes no comment, and no anchor, that the shorter leaves. */
function isHarmless(text: string, shorter: Change[], longer: Change[]): boolean {
  const lost = (changes: Change[]): number => {
    const splice = spliceFor(text, changes);
    return text.slice(splice.start, splice.end).split('#').length - splice.text.split('#').length;
  };
  try {
    return lost(longer) === lost(shorter);
  } catch (thrown) {
    if (thrown instanceof EditError) return false;
    throw thrown;
  }
}

/** The edit that a gesture makes on the files as they are now, and what it did in words. */
export function paint(files: Files, target: Target, gesture: unknown): Edit {
  const opened = openTarget(files, target);
  const { scenario } = opened;
  const canvas = canvasOf(target.path, opened);
  if (!scenario) throw new EditError('Nothing was changed, as the file has errors. Fix them first.');
  if (typeof canvas === 'string') throw new EditError(canvas);
  const painted = GAMES.get(scenario.game.id)?.paint?.(scenario, gesture);
  if (!painted) throw new EditError(`${scenario.game.name} has nothing to paint.`);
  const changes = painted.changes.map((change) => onCanvas(canvas, change));
  const inFile = <C extends { path: Key[] }>(list: C[]): C[] =>
    list.map((change) => ({ ...change, path: [...canvas.path, ...change.path] }));
  const tidy = changes.some((change) => 'by' in change) ? [] : tidying(canvas, changes);
  const [plain, tidied] = [inFile(changes), inFile([...changes, ...tidy])];
  const text = textOf(files, canvas.file);
  const chosen = tidy.length > 0 && isHarmless(text, plain, tidied) ? tidied : plain;
  const edit = { ...editFor(files, target.path, canvas.file, chosen), said: painted.said };
  const moved = withEntriesMoved(text, chosen);
  return moved === text ? edit : { ...edit, splice: spliceBetween(text, spliced(moved, spliceFor(moved, chosen))) };
}
