// The words, and the fix, for a value that its schema refuses.
import type { ErrorObject } from 'ajv';
import { isMapping, type Json, listOf } from '../../core/data';
import type { TSchema } from '../../core/schema';
import { joined, quoted, wayOut } from '../../core/words';
import { lineStart } from '../editing/splicing/layout';
import { type Mend, rewritten } from '../fixes';
import { unknownVersion } from '../format';
import { quoting } from '../yaml/quoting';

const TYPE_WORDS: Record<string, string> = {
  string: 'text',
  integer: 'a whole number',
  number: 'a number',
  boolean: '`true` or `false`',
  array: 'a list',
  object: 'a mapping',
};

export function wrongValue(
  { keyword }: ErrorObject,
  schema: TSchema,
  subject: string,
  key: string,
  value: Json,
): string {
  const actual = Array.isArray(value) ? 'a list' : isMapping(value) ? 'a mapping' : quoted(value);
  if (keyword === 'enum') {
    if (key === 'format' || key === 'edition') return unknownVersion(key, actual);
    return `${subject} cannot be ${actual}. ${wayOut(String(typeof value === 'object' ? '' : value), schema.enum.map(String))}`;
  }
  if (keyword === 'minimum') {
    return `${subject} must be at least ${schema.minimum.toLocaleString('en')}, not ${actual}.`;
  }
  if (keyword === 'maximum') {
    return `${subject} is over the limit of ${schema.maximum.toLocaleString('en')}. Use ${schema.minimum.toLocaleString('en')} to ${schema.maximum.toLocaleString('en')}.`;
  }
  if (keyword === 'maxItems' && schema['x-limit']) {
    return `${subject} is over the limit of ${schema.maxItems} entries. Carry on in a new file.`;
  }
  if (keyword === 'minItems' || keyword === 'maxItems') {
    const { minItems = 0, maxItems } = schema;
    const size =
      minItems === maxItems ? minItems : maxItems === undefined ? `at least ${minItems}` : `${minItems} to ${maxItems}`;
    return `${subject} must have ${size} ${(maxItems ?? minItems) === 1 ? 'entry' : 'entries'}, not ${(value as Json[]).length}.`;
  }
  const types = listOf<string>(schema.type);
  const word = typeof value === 'string' ? value : '';
  const hint =
    (types.includes('integer') &&
      /^\$?\d{1,3}(,\d{3})*$/.test(word) &&
      /\D/.test(word) &&
      ` Write ${quoted(word.replace(/\D/g, ''))}.`) ||
    (schema.properties?.is &&
      schema.properties.fact &&
      /^[\w-]+(\.[\w-]+)+$/.test(word) &&
      ` To ask about a fact, write \`{ fact: ${word}, is: true }\`, or use \`above\` or \`below\` for a number.`) ||
    (schema.type === 'array' && ' Put it in square brackets, or start each entry with `- `.') ||
    (schema.type === 'string' && ' If it is meant as text, put it in quotes.') ||
    (types.includes('object') &&
      Array.isArray(value) &&
      ` Write \`key: value\` entries, with no \`- \` and no square brackets.${schema.properties ? '' : ` ${schema.description}`}`) ||
    (schema.properties && ` Its keys are ${joined(Object.keys(schema.properties).slice(0, 10).map(quoted))}.`) ||
    (schema.type === 'object' && ` ${schema.description}`);
  return `${subject} must be ${joined(
    types.map((type) => TYPE_WORDS[type] ?? type),
    'or',
  )}, not ${actual}.${hint || ''}`;
}

/** One entry where a list belongs. */
const intoList: Mend = (text, span) => {
  const ownLine = text.slice(lineStart(text, span.start), span.start).trim() === '';
  const list = (written: string): string => (ownLine ? `- ${written.replace(/\n(?=.)/g, '\n  ')}` : `[${written}]`);
  return /[|>]/.test(text.charAt(span.start)) ? [] : rewritten('Make it a list', list)(text, span);
};

/** Text such as `[Reaction]` or `true`, which YAML took for something else. */
const intoText: Mend = (text, { start, line, endLine }) => (line === endLine ? [quoting(text, start)] : []);

export function mendType({ type }: TSchema, value: Json): Mend | undefined {
  if (value === null) return undefined;
  return type === 'array' ? intoList : type === 'string' ? intoText : undefined;
}
