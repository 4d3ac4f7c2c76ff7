// The manual's reference for a game, made from the same definitions that the engine runs.

import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import type { GameDefinition } from '../engine/content/definition';
import { definitionsOf, kindsOf, ownKeysOf } from '../engine/content/file-schemas';
import { resolved } from '../engine/content/schema-paths';
import { type Json, listOf, type Mapping } from '../engine/core/data';
import type { FactType } from '../engine/core/fact-types';
import type { TSchema } from '../engine/core/schema';
import { written } from '../engine/core/script';
import { GAMES } from '../engine/games';

const code = (text: unknown): string => `\`${text}\``;

function table(heading: string, intro: string, columns: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [heading, intro, [columns, columns.map(() => '---'), ...rows].map(line).join('\n')]
    .filter(Boolean)
    .join('\n\n');
}

function factType(type: FactType): string {
  if (type.kind === 'id') return type.of;
  if (type.kind === 'list') return `list of ${factType(type.of)}s`;
  return type.kind === 'counts' ? `count by ${type.of}` : type.kind;
}

function shapeOf(outer: TSchema): string {
  const schema: TSchema = outer.else ?? outer;
  if (schema.$ref) {
    return schema.$ref
      .split('/')
      .at(-1)
      .replace(/(.)([A-Z])/g, '$1 $2')
      .toLowerCase();
  }
  if (schema.enum) return schema.enum.map(code).join(', ');
  const needed: string[] = schema.required ?? schema['x-needs'] ?? [];
  const forms = listOf<string>(schema.type).map((type) => {
    if (type === 'array') return `list of ${shapeOf(schema.items)}`;
    if (type === 'boolean') return schema['x-bare'] ? 'nothing' : 'flag';
    if (type === 'string') return schema['x-names']?.replaceAll('-', ' ') ?? 'text';
    if (type !== 'object') return schema['x-names'] && schema.minimum === undefined ? '' : 'number';
    if (!schema.properties) return 'mapping';
    const keys = Object.keys(schema.properties).map((key) => (needed.includes(key) ? key : `${key}?`));
    return keys.length > 0 ? code(`{${keys.join(', ')}}`) : '';
  });
  return [...new Set(forms.filter(Boolean))].join(' or ') || 'any value';
}

function referenceFor(definition: GameDefinition): string {
  const { game, vocabulary, overlays } = definition;
  const definitions = definitionsOf(definition);
  const keysOf = (name: string, title: string, only?: string[]): string => {
    const schema = definitions[name] as TSchema;
    const keys = Object.entries<TSchema>(schema.properties).filter(([key]) => only?.includes(key) ?? true);
    const rows = keys.map(([key, inner]) => [
      code(key),
      shapeOf(inner),
      inner.description ?? resolved(definitions, inner).schema.description ?? '',
    ]);
    return table(`### ${title}`, only ? '' : (schema.description ?? ''), ['key', 'takes', 'meaning'], rows);
  };
  const base = parse(readFileSync(`scenarios/${game.id}/base.pack.yaml`, 'utf8'));
  const valuesOf = (name: string): string => {
    const patches = overlays.flatMap(({ packKey }) => Object.entries<{ rules?: Mapping }>(base[packKey] ?? {}));
    const others = patches.flatMap(([when, { rules = {} }]) =>
      name in rules && written(rules[name] as Json) !== written(base.rules[name])
        ? [`${when} ${code(written(rules[name] as Json))}`]
        : [],
    );
    return [code(written(base.rules[name])), ...others].join('; ');
  };
  const settings = Object.entries(vocabulary.settings).map(([name, { description = '', ...marks }]) => [
    code(name),
    valuesOf(name),
    description + (marks['x-fixed'] ? ' Fixed.' : marks['x-table'] ? ' Shared.' : ''),
  ]);
  const sections = [
    `# ${game.name}: reference\n\n<!-- Written by \`npm run generate\`. -->\n\nA key marked \`?\` may be left out. [Writing an expansion](../expansions.md) shows these in use.`,
    table(
      '## Verbs',
      'A step has one verb. A bare number is short for `{amount: N}`.',
      ['verb', 'takes', 'does'],
      Object.entries(vocabulary.verbs).map(([name, { schema, description }]) => [
        code(name),
        shapeOf(schema),
        description,
      ]),
    ),
    table(
      '## Moments',
      'For `when`, `before` and `until`. An ability can also be `when: activated`, and a card `play: {when: drawn}`.',
      ['moment', '`event.*`', 'happens when'],
      Object.entries(vocabulary.moments).map(([name, { data, description }]) => [
        code(name),
        Object.keys(data).map(code).join(', '),
        description,
      ]),
    ),
    table(
      '## Periods',
      'For `during`.',
      ['period', 'is'],
      Object.entries(vocabulary.periods).map(([name, { description }]) => [code(name), description]),
    ),
    '## Parts of an effect',
    ...Object.entries({
      Condition: 'Condition',
      Amount: 'Amount',
      Query: 'Query',
      TileFilter: 'Tile filter',
      Ability: 'Ability',
      Modify: 'Modify',
      Uses: 'Uses',
      Play: 'Play',
    }).map(([name, title]) => keysOf(name, title)),
    table(
      '## Facts',
      'A word in capitals stands for an id of that kind; in an effect also for `you`, `here` or a picked name. Any list also has `.size`.',
      ['fact', 'is', 'can be set', 'meaning'],
      game.facts.map(({ name, type, set, description }) => [code(name), factType(type), set ? 'yes' : '', description]),
    ),
    table(
      '## Moves',
      'For the steps of a [playtest](../playtests.md).',
      ['move', 'takes', 'does'],
      Object.entries(game.moves).map(([name, { schema, description }]) => [
        code(name),
        schema ? shapeOf(schema) : 'nothing',
        description,
      ]),
    ),
    table(
      '## Settings',
      'For `rules`, `modify` and `{rule: NAME}`. A fixed setting cannot be modified in play. A shared one has one value for the whole table, whoever modifies it.',
      ['setting', 'value', 'meaning'],
      settings,
    ),
    '## Content',
    keysOf('scenario', 'Scenario', ['seed', 'given', ...ownKeysOf(definition)]),
    ...[...new Set([...Object.values(kindsOf(definition)), ...Object.keys(definition.definitions)])].map((name) =>
      keysOf(name, name),
    ),
  ];
  return `${sections.join('\n\n')}\n`;
}

/** The text of each game's reference, by its path. */
export function referenceFiles(): Map<string, string> {
  return new Map([...GAMES].map(([game, definition]) => [`docs/${game}/reference.md`, referenceFor(definition)]));
}
