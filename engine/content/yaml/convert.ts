// YAML nodes to plain data: aliases and `<<` expanded into copies, origins kept.
import { isAlias, isMap, isNode, isScalar, isSeq, type Node, type YAMLMap } from 'yaml';
import { isMapping, type Json, listOf, type Mapping } from '../../core/data';
import { interned } from '../../core/dotted';
import { LIMITS } from '../../core/limits';
import { nearest, quoted, wayOut } from '../../core/words';
import { lineEnd } from '../editing/splicing/layout';
import { type Mend, mended, replacedBy } from '../fixes';
import { keyText, nodeSpan, type Origin, originsOf, type Page, setOrigins } from '../origins';
import { error, type Problem, type ProblemCode } from '../problem';
import { mendDuplicate } from './duplicates';
import type { Parsed } from './parse';
import { HASH, isCutShort, mendHash, quoteValue, quoting } from './quoting';

export const NODE_LIMIT = `The file is over the limit of ${LIMITS.nodes.toLocaleString('en')} values, with aliases counted in full. Make it smaller, or use fewer aliases.`;
export const NESTING_LIMIT = `This is nested past the limit of ${LIMITS.nesting} levels. Flatten it.`;

class Refused {
  constructor(readonly problem: Problem) {}
}

/** It has no keys, so `__proto__` and `constructor` are ordinary ones; yet a mapping can still be put in a message. */
const KEYLESS = Object.create(null, { [Symbol.toPrimitive]: { value: () => '{...}' } });

export function emptyMapping(): Mapping {
  return Object.create(KEYLESS);
}

export function isFreeKey(key: string | undefined): boolean {
  return key === 'notes' || (key?.startsWith('x-') ?? false);
}

/** `.inf`, `.nan`, or a number too large to hold. */
function isEndless(node: unknown): boolean {
  return isScalar(node) && typeof node.value === 'number' && !Number.isFinite(node.value);
}

function mendAlias(meant: string | undefined): Mend {
  return meant === undefined ? quoteValue : replacedBy(`*${meant}`);
}

/** The problem is on the key, and the text starts at the next `#`. */
const quoteHash: Mend = (text, { start }) => [quoting(text, text.indexOf('#', start))];

export function toData(page: Page, root: unknown, mostNodes: number = LIMITS.nodes): Parsed {
  const problems: Problem[] = [];
  const anchors = new Map<string, Node>();
  /** What each alias meant where it was written, which a later anchor of that name does not change. */
  const targets = new Map<Node, Node>();
  const open = new Set<Node>();
  let aliasInHand: Node | undefined;
  let count = 0;
  const problem = (code: ProblemCode, message: string, node: Node, mend?: Mend): Problem =>
    mended(error(code, message, nodeSpan(page, node)), mend);
  const note = (code: ProblemCode, message: string, node: Node, mend?: Mend): null => {
    if (!aliasInHand && problems.length < LIMITS.problems) problems.push(problem(code, message, node, mend));
    return null;
  };

  function convert(node: unknown, free: boolean, key?: string): Json {
    if (!isNode(node)) return null;
    if (++count > mostNodes) throw new Refused(problem('limit', NODE_LIMIT, aliasInHand ?? node));
    if (isAlias(node)) {
      const target = targets.get(node) ?? anchors.get(node.source);
      if (!target) {
        throw new Refused(
          problem(
            'syntax',
            `No anchor \`&${node.source}\` comes before this alias. ${wayOut(node.source, anchors.keys())} If it is text, put it in quotes.`,
            node,
            mendAlias(nearest(node.source, anchors.keys())),
          ),
        );
      }
      if (open.has(target)) {
        throw new Refused(
          problem('syntax', 'This alias is inside the value that it names. Copy the part that you need instead.', node),
        );
      }
      targets.set(node, target);
      const outer = aliasInHand;
      aliasInHand ??= node;
      const value = convert(target, free);
      aliasInHand = outer;
      return value;
    }
    if (node.anchor && !aliasInHand) anchors.set(node.anchor, node);
    if (isScalar(node)) {
      const { value } = node;
      if (isEndless(node)) {
        return note('limit', 'Every number must be finite. Write a plain number.', node);
      }
      if (typeof value === 'object' && value !== null) {
        return note('syntax', 'Orrery reads only text, numbers, lists and mappings. Remove the tag.', node);
      }
      const [, end = 0] = node.range ?? [];
      if (node.type === 'PLAIN' && page.text.startsWith(' #', end)) {
        const after = page.text.slice(end, lineEnd(page.text, end));
        if (isCutShort(String(value), after, key)) note('syntax', HASH, node, mendHash);
      }
      return typeof value === 'string' && !value.includes(' ') ? interned(value) : (value as Json);
    }
    if (open.size >= LIMITS.nesting) throw new Refused(problem('limit', NESTING_LIMIT, aliasInHand ?? node));
    open.add(node);
    const value = isSeq(node)
      ? setOrigins(
          node.items.map((item) => entry(item, node, undefined, free)),
          [{ page, node }],
        )
      : mapping(node as YAMLMap, free);
    open.delete(node);
    return value;
  }

  /** An empty value is more often a line left half typed than a wish to remove something. */
  function entry(node: unknown, owner: Node, key: string | undefined, free: boolean): Json {
    const empty = !isNode(node) || (isScalar(node) && node.value === null && node.source === '');
    if (!empty || free) return convert(node, free, key);
    const hash = isScalar(node) && /^\S/.test(node.comment ?? '');
    const [advice, mend]: [string, Mend?] = hash
      ? ['A `#` starts a comment. If it is text, put it in quotes.', quoteHash]
      : /\s/.test(key ?? '')
        ? ['If it is part of a text with a comma, put the text in quotes.', quoteValue]
        : ['Give it one, indent what belongs to it, or write `[]` for an empty list. `null` removes.'];
    const name = key === undefined ? 'This entry' : quoted(key);
    return note('schema', `${name} has no value. ${advice}`, isSeq(owner) && isNode(node) ? node : owner, mend);
  }

  function mapping(node: YAMLMap, free: boolean): Mapping {
    const result = emptyMapping();
    const from: Origin[] = [{ page, node }];
    /** The keys that `<<` has put in the result, and that may still be written once. */
    let merged: Set<string> | undefined;
    for (const pair of isMap(node) ? node.items : []) {
      const key = keyText(pair.key);
      const keyNode = isNode(pair.key) ? pair.key : node;
      if (key === undefined || isEndless(pair.key)) {
        note('syntax', 'A key must be a word or a number. If this is text, put it in quotes.', keyNode);
      } else if (key === '<<') {
        for (const source of listOf(convert(pair.value, free))) {
          if (!isMapping(source)) note('syntax', '`<<` merges a mapping, or a list of them.', keyNode);
          else {
            merged ??= new Set();
            for (const [name, value] of Object.entries(source)) {
              if (name in result) continue;
              result[name] = value;
              merged.add(name);
            }
            from.push(...originsOf(source));
          }
        }
      } else if (key in result && !merged?.delete(key)) {
        note(
          'syntax',
          `${quoted(key)} is written twice in this mapping. ${isMap(pair.value) ? 'Join the two blocks,' : 'Remove'} or rename one.`,
          keyNode,
          mendDuplicate(node, pair),
        );
      } else {
        count++;
        result[key] = entry(pair.value, keyNode, key, free || (isFreeKey(key) && !isMap(pair.value)));
      }
    }
    return setOrigins(result, from);
  }

  try {
    const value = convert(root, false);
    return problems.length > 0 ? { problems } : { value, size: count, problems };
  } catch (thrown) {
    if (thrown instanceof Refused) return { problems: [thrown.problem] };
    throw thrown;
  }
}
