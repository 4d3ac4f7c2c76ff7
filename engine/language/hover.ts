// What the word under the pointer means.
import { kindOf } from '../content/files';
import { listOf, own } from '../core/data';
import type { Span } from '../core/source';
import { openTable } from '../core/table';
import type { EffectTable } from '../effects/vocabulary';
import { summaryOf, typeInWords, written } from './about';
import { type Focus, focusOn, type Position } from './focus';
import { type Note, pieceNote, ruleNote, tableFor } from './hover-piece';
import type { Library } from './library';
import { code, escaped, paragraphs } from './markdown';
import type { Scope } from './scope';
import type { Spot } from './slots';
import { factIn, type Term } from './terms';
import { spanIn } from './tree';

export interface Hover extends Note {
  span: Span;
}

function settingNote(library: Library, scope: Scope, id: string): string | undefined {
  const { vocabulary, ruleSettings } = scope.definition;
  const schema = own(vocabulary.settings, id);
  if (!schema) return undefined;
  const value = own(scope.table('rules'), id);
  const rules = Object.keys(ruleSettings).filter((rule) => ruleSettings[rule] === id);
  return paragraphs([
    `${code(id)} · setting${value === undefined ? '' : `, here ${code(written(value))}`}`,
    schema.description,
    ...rules.map((rule) => ruleNote(library, scope, rule)),
  ]);
}

/** What the scenario has dealt to a place. A pack has no table of its own. */
function placeNote(library: Library, scope: Scope, id: string): Note | undefined {
  const scenario = kindOf(scope.stack.head.file) === 'pack' ? undefined : tableFor(library, scope)?.scenario;
  if (!scenario) return undefined;
  const table = openTable(scenario) as EffectTable;
  const { board } = scenario.vocabulary;
  const place = board.places(table).find((each) => String(each) === id);
  if (place === undefined) return undefined;
  const tile = scope.definition.game.facts.find(({ name }) => name === 'tiles.PLACE')?.get(table, id);
  const note = pieceNote(library, scope, { kind: 'tile', id: String(tile) });
  const heading = `${code(id)} · place${board.ring ? `, in ring ${board.ring(place)}` : ''}. After set-up it holds:`;
  return { ...note, markdown: paragraphs([heading, note?.markdown ?? escaped(board.label(table, place))]) };
}

function termNote(library: Library, { scope, slot }: Focus, term: Term): Note | undefined {
  const { kind, id } = term;
  const piece = pieceNote(library, scope, term) ?? (/\d$/.test(id) ? placeNote(library, scope, id) : undefined);
  if (piece) return piece;
  const { detail, about } = summaryOf(scope, slot.spot.setting, kind, id);
  const sort = kind === 'name' ? (detail ?? kind) : kind;
  const markdown =
    (kind === 'rule' && ruleNote(library, scope, id)) ||
    (kind.endsWith('setting') && settingNote(library, scope, id)) ||
    (about && paragraphs([`${code(id)} · ${sort}`, about]));
  return markdown ? { markdown } : undefined;
}

function factNote({ scope, slot }: Focus): string | undefined {
  const { family, type } = factIn(scope, slot) ?? {};
  if (!family || !type) return undefined;
  return paragraphs([
    `${code(slot.word.text)} · fact, ${typeInWords(type)}${family.set ? '' : ', read only'}`,
    type === family.type ? family.description : `Its length. ${family.description}`,
  ]);
}

function keyNote(
  key: string,
  owner: string | undefined,
  { description, schema }: Omit<Spot, 'node'>,
): string | undefined {
  const isAction = owner === 'Step' || owner === 'PlaytestStep' || owner === 'Move';
  const keys = isAction ? Object.keys(schema.properties ?? {}) : [];
  return (
    description &&
    paragraphs([
      `${code(key)} · ${description}`,
      keys.length > 0 && `It takes ${keys.map(code).join(', ')}.`,
      schema.enum && `One of ${listOf(schema.enum).map(String).map(code).join(', ')}.`,
    ])
  );
}

function wordNote(library: Library, { scope, slot: { word, spot, value } }: Focus): string | undefined {
  if (value) {
    if (spot.name === 'Rules') return settingNote(library, scope, word.text);
    return spot.schema.properties && keyNote(word.text, spot.name, value);
  }
  // A verb or a move may stand as a bare word.
  const bare = spot.schema.properties?.[word.text];
  if (bare?.['x-bare']) return `${code(word.text)} · ${bare.description}`;
  return spot.schema.enum || spot.schema['x-names'] ? keyNote(spot.key, undefined, spot) : undefined;
}

export function hoverAt(library: Library, position: Position): Hover | undefined {
  const focus = focusOn(library.files, position);
  if (!focus) return undefined;
  const { tree, slot, term } = focus;
  const note = term && termNote(library, focus, term);
  const fact = factNote(focus);
  const markdown = [fact, note?.markdown].filter(Boolean).join('\n\n---\n\n') || wordNote(library, focus);
  return markdown
    ? { markdown, picture: note?.picture, span: spanIn(tree, note && term ? term : slot.word) }
    : undefined;
}
