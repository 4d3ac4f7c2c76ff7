// The files that New Scenario and New Expansion write, made from a game's bundled ones.

import { spliceFor } from '../content/editing/changes';
import { EditError, spliced } from '../content/editing/edits';
import { BUNDLED, baseName, type Files, kindOf } from '../content/files';
import { stemFor } from '../core/words';

export interface Starter {
  name: string;
  text: string;
}

function textOf(files: Files, path: string): string {
  const text = files(path);
  if (typeof text !== 'string') throw new EditError(`The bundled ${baseName(path)} cannot be read. Reinstall Orrery.`);
  return text;
}

function entitled(text: string, title: string): string {
  return spliced(text, spliceFor(text, [{ path: ['name'], value: title.trim() }]));
}

export function newScenario(files: Files, game: string, title: string): Starter[] {
  const text = entitled(textOf(files, `${BUNDLED}${game}/standard.scenario.yaml`), title);
  return [{ name: `${stemFor(title)}.scenario.yaml`, text }];
}

/** A pack, then a scenario that loads it and its playtests. `starters` are the paths of the game's starter files. */
export function newExpansion(files: Files, starters: string[], title: string): Starter[] {
  const nameFor = (path: string): string => `${stemFor(title)}.${kindOf(path)}.yaml`;
  const names = new Map(starters.map((path) => [baseName(path), nameFor(path)]));
  return ['pack', 'scenario', 'playtest'].flatMap((kind) =>
    starters
      .filter((path) => kindOf(path) === kind)
      .map((path) => {
        const text = textOf(files, path).replace(/[\w-]+\.\w+\.yaml/g, (name) => names.get(name) ?? name);
        return { name: nameFor(path), text: kind === 'playtest' ? text : entitled(text, title) };
      }),
  );
}
