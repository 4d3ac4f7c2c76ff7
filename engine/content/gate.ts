// The one gate from unchecked text to a trusted Scenario, or to problems with their places.
import { isMapping } from '../core/data';
import type { Span } from '../core/source';
import type { EffectScenario } from '../effects/vocabulary';
import { type Assembled, assemble, checkLocked, type Layers } from './assemble';
import type { Mistake } from './checks/validate';
import type { GameDefinition } from './definition';
import { type Document, gameOf, type Reading, readDocument, schemaMistakes } from './documents';
import { type Files, kindOf, resolvePath } from './files';
import { isContained } from './layers';
import { locate } from './origins';
import { error, hasErrors, type Problem, startOf, tidied } from './problem';

export interface Loaded {
  /** Missing if any problem is an error. */
  scenario?: EffectScenario;
  /** The scenario as written, and any patch on it. */
  layers?: Layers;
  /** The merged content and where each part of it was written, for views that show or edit it. */
  assembled?: Assembled;
  problems: Problem[];
}

interface Head {
  definition: GameDefinition;
  document: Document;
}

function readHead(reading: Reading, path: string, kind: 'scenario' | 'pack', namedAt?: Span): Head | undefined {
  const document = readDocument(reading, path, kind, namedAt);
  const definition = document && gameOf(reading, document);
  return definition && schemaMistakes(reading, definition, kind, document).every(isContained)
    ? { definition, document }
    : undefined;
}

export function loaded({ problems }: Reading, assembled: Assembled | undefined): Loaded {
  return {
    scenario: hasErrors(problems) ? undefined : assembled?.scenario,
    layers: assembled?.layers,
    assembled,
    problems: tidied(problems),
  };
}

/** A scenario; or a pack, on the game's default table. `ownCards` are the ids that the file itself writes. */
export function loadScenario(files: Files, path: string): Loaded & { ownCards: string[] } {
  const reading: Reading = { files, problems: [] };
  const head = readHead(reading, path, kindOf(path) === 'pack' ? 'pack' : 'scenario');
  const ownCards = Object.keys(head?.document.root.cards ?? {});
  const assembled = head && assemble(reading, head.definition, [head.document]);
  if (assembled) checkLocked(reading, head.definition, assembled);
  return { ...loaded(reading, assembled), ownCards };
}

/** Reads a playtest or campaign file and the scenario that it names or holds. */
export function readOnScenario(
  reading: Reading,
  path: string,
  kind: 'playtest' | 'campaign',
): (Head & { own: Document; mistakes: Mistake[] }) | undefined {
  const own = readDocument(reading, path, kind);
  if (!own) return undefined;
  const { scenario } = own.root;
  const at = locate(own.root, 'scenario') ?? startOf(path);
  let head: Head | undefined;
  if (typeof scenario === 'string') head = readHead(reading, resolvePath(path, scenario, 'scenario'), 'scenario', at);
  else if (isMapping(scenario)) {
    const document = { file: path, root: scenario };
    const definition = gameOf(reading, document);
    head = definition && { definition, document };
  } else {
    reading.problems.push(
      error('schema', `A ${kind} needs \`scenario\`: the path of one, or one written in place.`, at),
    );
  }
  if (!head) return undefined;
  const mistakes = schemaMistakes(reading, head.definition, kind, own);
  const usable = ({ path: [top, ...inside] }: Mistake): boolean =>
    top === 'scenario' ? isContained({ path: inside }) : inside.length > 0;
  return mistakes.every(usable) ? { ...head, own, mistakes } : undefined;
}
