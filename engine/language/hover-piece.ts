// The hover of a card, a tile or anything else that a pack defines.
import { textOn } from '../cards/face';
import { baseName, kindOf } from '../content/files';
import type { Loaded } from '../content/gate';
import { openTarget } from '../content/targets';
import { distinct, type Mapping } from '../core/data';
import { keyFor, titled } from '../core/words';
import { proofOf, type Verdict } from '../text/proof';
import { written } from './about';
import type { Library } from './library';
import { code, escaped, paragraphs, withCode } from './markdown';
import type { Scope, Thing } from './scope';

export interface Note {
  markdown: string;
  /** The address that the host gave for a picture. */
  picture?: string;
}

const VERDICTS: Record<Verdict, string | undefined> = {
  agrees: '✓ The text agrees with the effect.',
  mismatch: '✗ The text and the effect differ.',
  unverified: '? Some of the text could not be checked.',
  waived: 'The check of the text is waived.',
  'by-hand': 'It has no effect, so players resolve the text by hand.',
  'no-text': 'It has no text.',
  printed: undefined,
  blank: undefined,
};

/** Shown in their own way, or not worth a glance. */
const APART = ['name', 'text', 'flavor', 'art', 'rule', 'picture', 'hue', 'effect', 'abilities', 'zones', 'if'];
const BRIEF = 40;

export function ruleNote(library: Library, { definition }: Scope, id: unknown): string | undefined {
  const text = library.rulesOf(definition.game.id).get(String(id));
  return text && `**${id}** ${text}`;
}

/** The table of the file in hand or, while that is broken, of a file that it loads. */
export function tableFor(library: Library, { stack }: Scope, fallback: string[] = []): Loaded | undefined {
  for (const path of distinct([stack.head.file, ...fallback])) {
    const opened = openTarget(library.files, { path, index: kindOf(path) === 'playtest' ? stack.playtest : undefined });
    if (opened.scenario) return opened;
  }
  return undefined;
}

function figuresOf(entry: Mapping): string {
  return Object.entries(entry)
    .map(([key, value]) => (APART.includes(key) ? '' : `${key}: ${written(value)}`))
    .filter((figure) => figure !== '' && figure.length <= BRIEF)
    .map(code)
    .join(' ');
}

function proofNotes({ assembled }: Loaded, { kind, id }: Thing): (string | undefined)[] {
  if (!assembled) return [];
  const { english, verdict, problems } = proofOf(assembled, keyFor(kind), id);
  const mismatch = problems.find((problem) => problem.code === 'text-mismatch');
  return [
    english && `**Effect:** ${withCode(english)}`,
    mismatch ? `✗ ${withCode(mismatch.message)}` : VERDICTS[verdict],
  ];
}

export function pieceNote(library: Library, scope: Scope, thing: Thing): Note | undefined {
  const { kind, id } = thing;
  const files = distinct(scope.sitesOf(thing).map(({ tree }) => tree.file));
  if (files.length === 0) return undefined;
  const entry = scope.entry(thing);
  const { name = titled(id), text, flavor, rule } = entry ?? {};
  const table = entry && tableFor(library, scope, files.slice(-1));
  const card = kind === 'card' ? table?.scenario?.program.cards.get(id) : undefined;
  const face = card && table?.scenario ? textOn(table.scenario, card) : text;
  const [origin, ...patches] = files.map((file) => escaped(baseName(file)));
  return {
    picture: table?.scenario && library.pictureOf(table.scenario, keyFor(kind), id),
    markdown: paragraphs([
      `**${escaped(String(name))}** · ${kind}`,
      entry && figuresOf(entry),
      ...(typeof face !== 'string' ? [] : face === text ? [face] : face.split('\n')).map(escaped),
      typeof flavor === 'string' && `_${escaped(flavor)}_`,
      ...(table ? proofNotes(table, thing) : []),
      ruleNote(library, scope, rule),
      `From ${origin}${patches.length > 0 ? `, patched in ${patches.join(', ')}` : ''}`,
    ]),
  };
}
