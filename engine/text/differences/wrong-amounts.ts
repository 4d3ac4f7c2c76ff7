// Whether the number in a claim's words is the claim's own.
import { own } from '../../core/data';
import { thirdPerson } from '../../effects/english';
import type { Claim } from '../claims/claim';
import type { Context } from '../context';
import { doubt, type Finding, gist, mismatch, quote } from '../finding';
import { flatMapped } from '../lists';
import { amountInEffect, amountInText, type Subject } from '../mends';
import { amountAgrees, rangeAgreement } from '../reading/amounts';
import type { Anchor } from '../reading/anchors';
import { means, says, type Word, wordsOfSentence } from '../words/words';

/** "repairs 3", to follow "the effect". */
export function doing(context: Context, claim: Claim): string {
  const english = claim.english();
  const said = own(context.vocabulary.verbs, claim.verb ?? '')?.said;
  const [, verb, amount] = /^(?:have .*? player(?: of your choice)? )?(\w+) (\d+) /.exec(english) ?? [];
  if (claim.role === 'cost') return english.replace('pay', 'costs');
  if (claim.role !== 'step') return `has "${english}"`;
  // The first number may be a range, as in "fire 4 squares for 2 damage".
  if (amount && said?.does && claim.amount?.path) return `${said.does} ${claim.amount.value}`;
  return amount && verb ? `${said?.does ?? thirdPerson(verb)} ${amount}` : thirdPerson(english);
}

/** "If you have 3 shields" may well take in 4, but hardly 2. */
function leavesOutFewer({ topic: { holds, domain }, number }: Anchor): boolean {
  const { low, high } = number?.count ?? {};
  if (!holds || !domain || low === undefined || low !== high) return false;
  const orNone = number !== undefined && says(wordsOfSentence(number.clause), 'none');
  return !orNone && holds.high === low && Math.max(holds.low, domain.low) < low;
}

export function amountFindings(subject: Subject, anchor: Anchor, claims: Claim[]): Finding[] {
  const { context, text } = subject;
  const { topic, number, words, clause } = anchor;
  const shown = (): Word[] => (number ? [number, ...(number.count?.units ?? [])] : gist(clause.words));
  if (topic.holds) {
    // In a chain of tests on one fact, a branch's range is set by its neighbours too.
    const edges = flatMapped(claims, ({ name, holds }) =>
      name === topic.name && holds ? [holds.low, holds.high + 1] : [],
    );
    const { low = 1, high = Infinity } = number?.count ?? {};
    const fits = (edge: number): boolean =>
      edges.includes(edge) ||
      edge <= Number(topic.domain?.low) ||
      edge > Number(topic.domain?.high) ||
      !Number.isFinite(edge);
    if (edges.length > 2 && fits(low) && fits(high + 1)) return [];
    const agrees = rangeAgreement(topic, number) !== 0;
    if (agrees && !leavesOutFewer(anchor)) return [];
    const message = `The text says "${quote(text, shown())}"; the effect asks if ${topic.english()}.`;
    return [number && !agrees ? mismatch(shown(), message) : doubt(shown(), message)];
  }
  if (!topic.amount) return [];
  if (!number) {
    const plural = words.some(
      (word) => /[^s]s$/.test(word.text) && topic.unit?.split('|').some((unit) => means(word, unit)),
    );
    const usual =
      topic.verb === 'roll'
        ? topic.amount.value === 6
        : topic.name === 'die' || (Math.abs(topic.amount.value) === 1 && !plural);
    const worked = claims.some(({ of, name }) => of === topic && name === 'source');
    return usual || worked || !topic.unit
      ? []
      : [doubt(shown(), `The text gives no number here; the effect ${doing(context, topic)}.`)];
  }
  if (amountAgrees(topic, number)) return [];
  const mends = { retext: amountInText(subject, topic, number), reeffect: amountInEffect(subject, topic, number) };
  const said =
    topic.amount.change || topic.role === 'uses' ? `"${quote(text, gist(number.clause.words))}"` : quote(text, shown());
  return [mismatch(shown(), `The text says ${said}; the effect ${doing(context, topic)}.`, mends)];
}
