// A whole card, tile or the like in the English of a card's text.
import { isMapping, type Json, type Mapping } from '../core/data';
import { capitalised } from '../core/words';
import { describeCost, thirdPerson } from './english';
import { describeOccasion, describeUntil } from './english-conditions';
import { describeAbility, describeStep } from './english-effects';
import { kindFound } from './evaluate';
import type { CardText, Query, Timing } from './language';
import type { Phrasing } from './vocabulary';

/** "have each player refuel; otherwise ..." becomes "Each player refuels. Otherwise, ...". */
export function sentenceOf(phrase: string): string {
  const direct = phrase.replace(
    /(^|[,:;] (?:then |otherwise |or )?| or )have (each (?:other )?player(?: within \d+ \w+)?|a player of your choice|that player) (\w+)/g,
    (_, lead, who, verb) => `${lead}${who} ${thirdPerson(verb)}`,
  );
  return `${capitalised(direct.replaceAll('; otherwise ', '. Otherwise, '))}.`;
}

const PRONOUNS = { place: 'there', player: 'them', card: 'it' };

/** Gives picked and rolled names their plain words, where no two of a kind could be confused. */
function withPronouns<T>(piece: T): T {
  const pronouns = new Map<string, string>();
  const visit = (node: Json, key: string): void => {
    if (isMapping(node) && key === 'roll') pronouns.set(String(node.as ?? 'die'), 'die');
    else if (isMapping(node) && (key === 'pick' || key === 'for-each' || node.as)) {
      pronouns.set(String(node.as ?? 'it'), PRONOUNS[kindFound(node as Query)]);
    }
    if (typeof node === 'object' && node) for (const [inner, value] of Object.entries(node)) visit(value, inner);
  };
  visit(piece as Json, '');
  const all = [...pronouns.values()];
  for (const [name, word] of pronouns) if (all.indexOf(word) !== all.lastIndexOf(word)) pronouns.delete(name);
  const renamed = (name: string): string =>
    name
      .split('.')
      .map((word) => pronouns.get(word) ?? word)
      .join('.');
  const copy = (node: Json): Json => {
    if (Array.isArray(node)) return node.map(copy);
    if (!isMapping(node)) return typeof node === 'string' ? renamed(node) : node;
    return Object.fromEntries(
      Object.entries(node).map(([key, value]) => [key.includes('.') ? renamed(key) : key, copy(value)]),
    );
  };
  return pronouns.size === 0 ? piece : (copy(piece as Mapping) as T);
}

function describePlay(timing: Timing, phrasing: Phrasing): string {
  if (timing.when === 'drawn') return 'resolve this when drawn';
  const [when, condition] = describeOccasion(timing, phrasing);
  const parts = [when, condition && `only ${condition}`].filter(Boolean);
  return parts.length > 0 ? `play ${parts.join(', ')}` : '';
}

export function describePiece(written: Partial<CardText>, phrasing: Phrasing): string {
  const { deck, play, cost, effect = [], lasts, abilities = [] } = withPronouns(written);
  const steps = effect.map((step) => describeStep(step, phrasing)).filter(Boolean);
  if (cost)
    steps[0] = `pay ${describeCost(cost, phrasing)}${/^(if|you|for) |^$/.test(steps[0] ?? '') ? `. ${capitalised(steps[0] ?? 'that is all')}` : ` to ${steps[0]}`}`;
  const phrases = [
    typeof play === 'object' && describePlay(play, phrasing),
    // Two short steps read best as one sentence.
    ...(steps.length === 2 && !steps.some((step) => /[,;:.]| or |may |have /.test(step))
      ? [steps.join(', then ')]
      : steps),
    deck !== undefined &&
      !phrasing.vocabulary.wording.isOwned?.(written) &&
      (lasts !== undefined || abilities.length > 0) &&
      `keep this in play${describeUntil(lasts, phrasing)}`,
    ...abilities.map((ability) => describeAbility(ability, phrasing)),
  ];
  return phrases.flatMap((phrase) => (phrase ? sentenceOf(phrase) : [])).join(' ');
}
