// What the checker knows of a game and its content, worked out once for all pieces.

import type { Content, GameDefinition } from '../content/definition';
import { isMapping, own } from '../core/data';
import type { FactScope, Names } from '../core/facts';
import { spaced } from '../effects/english';
import { factSaying } from '../effects/english-conditions';
import type { CardText, PieceText } from '../effects/language';
import { wordsOf } from '../effects/scope';
import type { Phrasing } from '../effects/vocabulary';
import type { Saying } from '../effects/wording';
import { type Glossary, glossaryOf, termsIn } from './glossary';
import { FILLERS } from './words/common-words';
import { type Lexer, lexerOf } from './words/lexer';
import { addName, insert, noPhrases, phrasesOf, sensesIn, stem, wordsIn } from './words/lexicon';

export interface Context extends Phrasing, FactScope {
  content: Content;
  lex: Lexer;
  /** The senses of the things that numbers count. */
  units: Set<string>;
  glossary: Glossary;
}

export const FILLER_SENSES = new Set(FILLERS.map(stem));

export function contextOf({ vocabulary, game }: GameDefinition, content: Content, names: Names): Context {
  const named = noPhrases();
  const tables = content as unknown as Record<string, Record<string, PieceText> | undefined>;
  const units = new Set(sensesIn('tile time use die card side ring range distance round DECK TOKEN COUNTER'));
  for (const [kind, ids] of Object.entries({
    deck: 'deck',
    token: 'token',
    counter: 'counter',
    tile: 'tile-or-kind',
  })) {
    for (const id of names.ids.get(ids) ?? []) {
      const piece = own(tables[`${kind}s`], id);
      addName(named, kind, id, isMapping(piece) ? piece : {});
    }
  }
  const { verbs, wording } = vocabulary;
  const sayings = [
    ...Object.values(verbs).map(({ said }) => said),
    ...Object.values(wording.settings),
    ...Object.values(wording.facts),
  ];
  for (const sense of sayings.flatMap((saying) => sensesIn(saying?.unit))) units.add(sense);
  const lexicons = [phrasesOf(vocabulary), named];
  const terms = termsIn(content.glossary);
  const lexSoFar: Lexer = (text) => lexerOf(lexicons)(text);
  // A house term and the wordings that it replaces mean the same, whichever of them Orrery knew.
  for (const { term, avoided } of terms) {
    const senses = [term, ...avoided]
      .map(lexSoFar)
      .flatMap((words) => (words.length === 1 ? [...(words[0]?.senses ?? [])] : []));
    const known = lexSoFar(term).length === 1 && phrasesOf(vocabulary).next.has(stem(term.toLowerCase()));
    for (const each of known ? avoided : [term, ...avoided]) {
      insert(named, wordsIn(each), known ? [...(lexSoFar(term)[0]?.senses ?? [])] : senses);
    }
  }
  const cards = { get: (id: string): CardText | undefined => own(content.cards, id) };
  return {
    game,
    vocabulary,
    program: { cards },
    content,
    names,
    lex: lexerOf(lexicons),
    units,
    glossary: glossaryOf(terms),
  };
}

/** The signature of an id or a name, as it would be read if a card spelt it out. */
export function spelt({ lex }: Context, name: string): string {
  return lex(spaced(name).replaceAll('.', ' '))
    .map(({ senses }) => senses[0] ?? '')
    .filter((sense) => !FILLER_SENSES.has(sense))
    .map((sense) => `=${sense}`)
    .join(' ');
}

export function isNamed({ names }: Context, kind: string, id: unknown): boolean {
  return names.ids.get(kind)?.has(String(id)) ?? false;
}

/** A fact's name without whose or where it is: `shields` for `you.shields`, `pirates` for `pirates.there`. */
export function factKey(context: Context, fact: string): string {
  const [first = '', ...rest] = wordsOf(fact);
  return rest.length === 0 || own(context.vocabulary.wording.facts, first) ? first : rest.join('.');
}

export function sayingOfFact(context: Context, fact: string, moment: string = ''): Saying {
  const said = own(context.vocabulary.verbs, moment)?.said ?? own(context.vocabulary.wording.moments, moment);
  // An event's `amount` is spoken of as the event itself: "1 less damage".
  if (fact === 'event.amount' && said?.unit) {
    return { by: [said.unit], unit: said.unit, also: `${said.also ?? ''} amount time each cancel` };
  }
  const key = factKey(context, fact);
  const [first = ''] = wordsOf(fact);
  if (isNamed(context, 'counter', key)) return { by: [`counter:${key}`], unit: `counter:${key}`, also: 'campaign' };
  if (isNamed(context, 'token', first)) return { by: [`token:${first}`], also: 'tile' };
  const { by, unit, also } = factSaying(context, fact) ?? {};
  return { by: by ?? [unit ?? spelt(context, key.replace(/^event\.|\.size$/, ''))], unit, also };
}

export function sayingOfSetting(context: Context, rule: string): Saying {
  const { by = [], unit, also } = own(context.vocabulary.wording.settings, rule) ?? {};
  const name = spelt(context, rule);
  const counted =
    unit ??
    rule
      .split('-')
      .filter((word) => context.units.has(stem(word)))
      .join('|');
  // A one-word name such as `shields` would also be claimed by any text that merely mentions them.
  const whole = name.includes(' ') ? [name] : by.length > 0 ? [] : [`set|raise|lower|maximum ${name}`];
  return { by: [...by, ...whole], unit: counted || undefined, also };
}
