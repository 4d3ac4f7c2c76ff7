// What users' files and scripts can depend on today, as lists for `frozen.ts`.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { definitionsOf } from '../../engine/content/file-schemas';
import { SEVERITIES } from '../../engine/content/problem';
import { resolved, schemaOfEntry } from '../../engine/content/schema-paths';
import { isMapping, listOf } from '../../engine/core/data';
import { LIMITS } from '../../engine/core/limits';
import { GAMES } from '../../engine/games';
import { orrery } from './command';

const read = (path) => readFileSync(path, 'utf8');

/** From `--help`, so that it is what a user is told. */
export function commandsUnder(...command) {
  const help = orrery('.', ...command, '--help').stdout.replace(/\n {4,}/g, ' ');
  const name = ['orrery', ...command].join(' ');
  const needed = help.split('\n')[0].match(/<[^>]+>/g) ?? [];
  const flags = [...help.matchAll(/^ {2}(?:(-\w), )?(--[\w-]+)( <)?(.*)/gm)].map(([, short, flag, takes, about]) => {
    const choices = /\(choices: (.*)\)/.exec(about)?.[1].match(/[\w-]+/g) ?? [];
    const usual = /\(default: (.*)\)|(\S+) unless stated/.exec(about);
    const value = /^\d+$/.test(usual?.[1] ?? usual?.[2]) || choices.includes(usual?.[2]) ? (usual[1] ?? usual[2]) : '';
    return [
      `${name} ${flag}`,
      [takes ? 'value' : 'switch', short, ...choices, value && `default=${value}`].filter(Boolean),
    ];
  });
  const inner = help.split('\nCommands:')[1]?.match(/(?<=^ {2})(?!help )[\w-]+/gm) ?? [];
  return [[name, [`min=${needed.length}`]], ...flags, ...inner.flatMap((each) => commandsUnder(...command, each))];
}

/** These hold a user's own YAML, whose shape is not the command's. */
const QUOTED = /\.(steps|with|old|new|counters)$/;

/** Adds each path of a JSON value, with the types found there. */
export function addShape(list, path, value) {
  const type = Array.isArray(value) ? 'list' : value === null ? 'null' : typeof value;
  list.set(path, [...new Set([...(list.get(path) ?? []), type])]);
  if (QUOTED.test(path)) return;
  if (type === 'list') for (const item of value) addShape(list, `${path}[]`, item);
  if (type === 'object') for (const [key, item] of Object.entries(value)) addShape(list, `${path}.${key}`, item);
}

export function problemsAndLimits() {
  return [
    ...Object.entries(SEVERITIES).map(([code, severity]) => [`problem ${code}`, [severity]]),
    ...Object.entries(LIMITS).map(([name, most]) => [`limit ${name}`, [`max=${most}`]]),
  ];
}

export function editors() {
  const { publisher, name, bin, contributes } = JSON.parse(read('package.json'));
  const { commands, keybindings = [], configuration = [] } = contributes;
  const settings = listOf(configuration).flatMap(({ properties }) => Object.entries(properties));
  const plugin = readdirSync('extension/obsidian')
    .map((file) => read(`extension/obsidian/${file}`))
    .join('\n');
  const found = (pattern) => [...plugin.matchAll(pattern)].map(([, id]) => id);
  return [
    ['npm package', [name, ...Object.keys(bin).map((each) => `bin=${each}`)]],
    ['vscode extension', [`${publisher}.${name}`]],
    ...commands.map(({ command }) => [`vscode command ${command}`, []]),
    ...keybindings.map(({ key, command }) => [`vscode key ${key}`, [command]]),
    ...settings.map(([id, { type, enum: values = [] }]) => [`vscode setting ${id}`, [...listOf(type), ...values]]),
    ['obsidian plugin', [JSON.parse(read('dist/obsidian/manifest.json')).id]],
    ['obsidian code block', found(/const LANGUAGE = '(.+)'/g)],
    ['obsidian pane', found(/const PANE = '(.+)'/g)],
    ...found(/addCommand\(\{\s*id: '(.+?)'/g).map((id) => [`obsidian command ${id}`, []]),
  ];
}

function keysOf(path, outer) {
  const schema = outer.else ?? outer;
  const bounds = { min: schema.minimum ?? schema.minItems, max: schema.maximum ?? schema.maxItems };
  const forms = [schema.$ref?.split('/').at(-1), schema.type, schema.enum].flat().filter((each) => each !== undefined);
  // The base pack gives every setting, so a new one asks nothing of a user's file.
  const needs = schema.required ?? (path.startsWith('Rules') ? [] : (schema['x-needs'] ?? []));
  const words = [
    ...(forms.length > 0 ? forms.map(String) : ['anything']),
    ...(outer.else ? ['null'] : []),
    ...Object.entries(bounds).flatMap(([kind, bound]) => (bound === undefined ? [] : `${kind}=${bound}`)),
    ...needs.map((key) => `needs=${key}`),
  ];
  return [
    [path, words],
    ...Object.entries(schema.properties ?? {}).flatMap(([key, inner]) => keysOf(`${path}.${key}`, inner)),
    ...(schema.additionalProperties ? keysOf(`${path}.*`, schema.additionalProperties) : []),
    ...(schema.items ? keysOf(`${path}[]`, schema.items) : []),
  ];
}

const factType = ({ kind, of }) => (of ? `${kind}-of-${typeof of === 'string' ? of : factType(of)}` : kind);

/** Verbs, moves and settings are keys of the schema. */
export function languageOf(definition) {
  const { game, vocabulary, lab } = definition;
  return [
    ...Object.entries(definitionsOf(definition)).flatMap(([name, schema]) => keysOf(name, schema)),
    ...game.facts.map(({ name, type, set }) => [`fact ${name}`, [factType(type), ...(set ? ['settable'] : [])]]),
    ...Object.entries(vocabulary.moments).map(([name, { data }]) => [`moment ${name}`, Object.keys(data)]),
    ['periods', Object.keys(vocabulary.periods)],
    ['bots', lab.skills],
  ];
}

const LOOKS = ['name', 'flavor', 'hue', 'picture', 'art', 'waiver', 'glossary', 'version'];

/** Without words and looks. That a card has a `text` at all makes it playable. */
function inPlay(definitions, outer, value) {
  if (!outer || typeof value !== 'object' || value === null) return value;
  const { schema } = resolved(definitions, outer);
  if (Array.isArray(value)) return value.map((item) => inPlay(definitions, schema.items, item));
  const entries = Object.entries(value).flatMap(([key, item]) => {
    const inner = schemaOfEntry(schema, value, key);
    if (schema.properties && (!inner || LOOKS.includes(key))) return [];
    return [[key, schema.properties && ['text', 'say'].includes(key) ? true : inPlay(definitions, inner, item)]];
  });
  return Object.fromEntries(entries);
}

/** How each file that `orrery:` can name plays. A base pack may gain a setting, so its settings stand alone. */
export function bundledPlay() {
  const hash = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12);
  const paths = readdirSync('scenarios', { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /\.(pack|scenario|campaign)\.yaml$/.test(path) && !/\/(playtests|starter)\//.test(path));
  return paths.flatMap((path) => {
    const root = parse(read(`scenarios/${path}`), { merge: true });
    const definitions = definitionsOf(GAMES.get(root.game ?? 'space-borne'));
    const data = inPlay(definitions, definitions[path.split('.').at(-2)], root);
    const settings = path.endsWith('/base.pack.yaml') && isMapping(data.rules) ? Object.entries(data.rules) : [];
    return [
      [path, [hash(settings.length > 0 ? { ...data, rules: undefined } : data)]],
      ...settings.map(([name, value]) => [`${path} ${name}`, [JSON.stringify(value)]]),
    ];
  });
}
