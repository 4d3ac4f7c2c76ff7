// A webview may not compile code, so ajv compiles the schemas here, into one module for all the games.
import Ajv from 'ajv';
import standalone from 'ajv/dist/standalone';
import { definitionsOf } from '../engine/content/file-schemas';
import { FILE_KINDS } from '../engine/content/files';
import { LIMITS } from '../engine/core/limits';
import { GAMES } from '../engine/games';

type Schema = Record<string, unknown>;

const DEFINITIONS = '#/definitions/';
/** Not `propertyNames`: behind a reference, ajv no longer says which name is wrong. */
const HOLDS_SCHEMA = ['additionalProperties', 'items', 'then', 'else'];
const HOLDS_TABLE = ['properties', 'patternProperties'];

/** Keeps each distinct part of the schemas once, since ajv writes code for every copy and the games share most parts. */
class Parts {
  readonly definitions: Schema = {};
  private readonly names = new Map<string, string>();

  /** A reference that checks what this schema of this game does. */
  refer(game: string, schema: Schema): Schema {
    if (typeof schema.$ref === 'string') return { $ref: schema.$ref.replace(DEFINITIONS, `${DEFINITIONS}${game}.`) };
    const part = this.divide(game, schema);
    if (Object.keys(part).length === 0) return part;
    const text = JSON.stringify(part);
    const name = this.names.get(text) ?? `part${this.names.size}`;
    this.names.set(text, name);
    this.definitions[name] = part;
    return { $ref: DEFINITIONS + name };
  }

  /** Without prose and our own `x-` keywords, which no validator reads. */
  private divide(game: string, schema: Schema): Schema {
    const inner = (value: unknown): unknown => (typeof value === 'object' ? this.refer(game, value as Schema) : value);
    const kept = Object.entries(schema).filter(([key]) => key !== 'description' && !key.startsWith('x-'));
    return Object.fromEntries(
      kept.map(([key, value]) => {
        if (HOLDS_SCHEMA.includes(key)) return [key, inner(value)];
        if (!HOLDS_TABLE.includes(key)) return [key, value];
        return [key, Object.fromEntries(Object.entries(value as Schema).map(([name, each]) => [name, inner(each)]))];
      }),
    );
  }
}

function trimmed(code: string): string {
  // Nothing reads an error's path in the schema, and only validators that change data need to know what holds it.
  const bare = code
    .replace(/schemaPath:"[^"]*",/g, '')
    .replace(/,parentData(:\w+)?,parentDataProperty(:\w+|:"[^"]*")?,rootData(?=})/g, '')
    .replaceAll(', parentData, parentDataProperty, rootData=data}', '}');
  // ajv copies its list of errors for each new one, which takes seconds when there are thousands.
  const capped = bare.replace(
    /vErrors\.concat\(/g,
    `vErrors.length > ${10 * LIMITS.problems} ? vErrors : vErrors.concat(`,
  );
  if (capped === bare) throw new Error('ajv no longer joins errors with `concat`. Find how it does, and cap that.');
  return capped;
}

/** The text of `engine/generated/validators.js`. */
export function validatorsModule(): string {
  const parts = new Parts();
  const exported: Record<string, string> = {};
  const table = [...GAMES].map(([game, definition]) => {
    const definitions = definitionsOf(definition);
    for (const [name, schema] of Object.entries(definitions)) {
      parts.definitions[`${game}.${name}`] = parts.refer(game, JSON.parse(JSON.stringify(schema)));
    }
    const kinds = FILE_KINDS.filter((kind) => definitions[kind]).map((kind) => {
      const name = `${game.replaceAll('-', '_')}_${kind}`;
      exported[name] = `all${DEFINITIONS}${game}.${kind}`;
      return `${kind}: ${name}`;
    });
    return `'${game}': { ${kinds.join(', ')} }`;
  });
  const ajv = new Ajv({
    allErrors: true,
    strict: false,
    inlineRefs: false,
    messages: false,
    code: { source: true, esm: true },
  });
  ajv.addSchema({ definitions: parts.definitions }, 'all');
  return `${trimmed(standalone(ajv, exported))}\nexport const validators = { ${table.join(', ')} };\n`;
}
