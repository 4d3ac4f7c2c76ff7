// A text typed as its card is printed also states the outcome and the cost, which are data of their own.
import { isMapping, type Mapping } from '../../../core/data';
import { describeUnits } from '../../../effects/english';
import type { Restated } from '../../../effects/wording';
import { FREIGHT, type Outcome } from '../content';
import { dollars } from '../state';

export const OUTCOME_NAMES: Record<Outcome, string> = {
  'keep-flying': 'Keep Flying',
  'full-stop': 'Full Stop',
  evade: 'Evade',
  proceed: 'Proceed',
  botched: 'Botched',
  warrant: 'Warrant Issued',
};

/** Each must be a sentence or a last clause of its own. */
const alone = (words: string): RegExp => new RegExp(String.raw`(?<=^|[.!:,]\s+)(?:${words})(?:[.!:]|,(?=\s)|$)`, 'gi');
const OUTCOME = alone(`(?:(?:and|then) )?(?:attempt )?(${Object.values(OUTCOME_NAMES).join('|')})`);
const COST = alone(
  String.raw`(?:pay|spend) (?:\$([\d,]+)|(\d+) (${FREIGHT.map((kind) => kind.replace(/s$/, 's?')).join('|')}))`,
);

function outcomesIn({ outcome, options, test }: Mapping, text: string): Restated[] {
  return [...text.matchAll(OUTCOME)].map(({ 0: words, 1: said = '', index }) => {
    const names = outcome ? [OUTCOME_NAMES[outcome as Outcome]] : options || test ? [] : ['Keep Flying', 'Proceed'];
    const agrees = names.some((name) => name?.toLowerCase() === said.toLowerCase());
    const actual = outcome ? `the \`outcome\` is ${names[0]}` : 'there is no `outcome` beside it';
    return {
      key: 'outcome',
      value:
        options || test
          ? undefined
          : Object.entries(OUTCOME_NAMES).find(([, name]) => name.toLowerCase() === said.toLowerCase())?.[0],
      start: index,
      end: index + words.length,
      wrong: agrees ? undefined : `The text says ${said}; ${actual}.`,
    };
  });
}

/** With no `cost`, a payment is for the `effect` to make. */
function costsIn({ cost }: Mapping, text: string): Restated[] {
  if (!isMapping(cost)) return [];
  return [...text.matchAll(COST)].map(({ 0: words, 1: money, 2: amount, 3: noun = '', index }) => {
    const kind = FREIGHT.find((each) => each.startsWith(noun.toLowerCase()) && noun) ?? 'money';
    const inWords = (price: number): string => (kind === 'money' ? dollars(price) : describeUnits(price, kind));
    const [said, price = 0] = [Number(money?.replaceAll(',', '') ?? amount), cost[kind]];
    const actual = typeof price === 'number' ? inWords(price) : 'worked out in play';
    const wrong = said === price ? undefined : `The text says ${inWords(said)}; the \`cost\` is ${actual}.`;
    return { key: `cost.${kind}`, start: index, end: index + words.length, wrong };
  });
}

/** A contact's abilities hold only for solid players, whether or not its text says so. */
function solidIn(text: string): Restated[] {
  const [words] = /^(?:(?:while|if|when) (?:you are )?)?solid(?: with [^,:.]+)?[,:]/i.exec(text) ?? [];
  return words ? [{ key: 'solid', start: 0, end: words.length }] : [];
}

export function restatedIn(piece: object, text: string = '', key: string = 'cards'): Restated[] {
  if (key === 'contacts') return solidIn(text);
  const branch = piece as Mapping;
  return branch.type === undefined ? [...outcomesIn(branch, text), ...costsIn(branch, text)] : [];
}

export function states(piece: { text?: string }, key: string): boolean {
  return restatedIn(piece, piece.text).some((each) => each.key === key && each.wrong === undefined);
}

/** Whether a text says something that the card has no data for. */
export function isByHand(card: {
  text?: string;
  effect?: unknown;
  options?: unknown;
  test?: unknown;
  steps?: unknown;
}): boolean {
  const { text = '', effect, options, test, steps } = card;
  const rest = restatedIn(card, text).reduce((left, { start, end }) => left - (end - start), text.length);
  return !(effect ?? options ?? test ?? steps) && rest > restatedIn(card, text).length;
}
