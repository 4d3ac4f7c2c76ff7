// What only one side has: claims of the text that the effect lacks, and the other way round.
import { capitalised } from '../../core/words';
import type { Claim, Role, Topic } from '../claims/claim';
import { doubt, type Finding, gist, mismatch, quote, unreadable } from '../finding';
import { addedToText, removedFromEffect, type Subject } from '../mends';
import type { Anchor } from '../reading/anchors';
import type { Reading } from '../reading/reading';
import { type Word, wordsOfAll } from '../words/words';
import { mightBeSaid } from './caution';

/** What each kind of claim is called, and how "the effect" goes on to it. */
const ROLES: Record<Role, [noun: string, verb: string]> = {
  step: ['step', 'would'],
  cost: ['cost', 'has you'],
  if: ['condition', 'asks if'],
  when: ['timing', 'works'],
  until: ['duration', 'lasts'],
  uses: ['limit', 'has'],
  detail: ['limit', 'has'],
};

/** The words to underline: a whole clause, or only its own if it shares one. */
function shownFor({ topic, clause, words }: Anchor<Topic>, { anchors, extras }: Reading): Word[] {
  const shared = [...anchors, ...extras].some(
    (each) => each.clause === clause && each.topic !== topic && each.topic.role !== 'detail',
  );
  return topic.role === 'detail' || shared ? words : gist(clause.words);
}

interface Pairing {
  findings: Finding[];
  /** The missing claims that no extra stands in place of. */
  left: Claim[];
  /** How many extras stand in place of nothing. */
  unpaired: number;
}

/** An extra and a missing claim of one kind are one mistake: the wrong verb, the wrong moment. */
export function pair(text: string, reading: Reading, extras: Anchor<Topic>[], missing: Claim[]): Pairing {
  const pairing: Pairing = { findings: [], left: missing, unpaired: 0 };
  for (const extra of extras) {
    const { role, name } = extra.topic;
    const isDetail = role === 'detail';
    if (
      isDetail &&
      extras.some((each) => each.topic.role !== 'detail' && each.clause.sentence === extra.clause.sentence)
    ) {
      continue;
    }
    const shown = shownFor(extra, reading);
    const said = `The text says "${quote(text, shown)}"; the effect`;
    const [noun, verb] = ROLES[role];
    const partner = pairing.left.find((claim) => claim.role === role && (!isDetail || claim.name === name));
    if (partner) {
      pairing.left = pairing.left.filter((claim) => claim !== partner && claim.of !== partner);
      pairing.findings.push(mismatch(shown, `${said} ${verb} ${partner.english()}.`));
    } else if (isDetail && name !== 'reach') {
      pairing.findings.push(unreadable(text, extra.clause.sentence, extra.words));
    } else {
      pairing.unpaired += Number(!isDetail);
      pairing.findings.push(mismatch(shown, `${said} has no such ${noun}.`));
    }
  }
  return pairing;
}

export function omission(subject: Subject, claim: Claim, reading: Reading): Finding {
  const home = reading.anchors.find(({ topic }) => topic === claim.of)?.clause;
  const shown = home ? gist(home.words) : wordsOfAll(reading.clauses);
  const english = `${claim.role === 'if' ? 'if ' : ''}${claim.english()}`;
  if (claim.need === 'should' || mightBeSaid(claim, reading)) {
    return doubt(
      shown,
      `Orrery cannot find where the text says "${english}". Say it more plainly, or check it yourself and waive it.`,
    );
  }
  if (claim.name === 'nothing') {
    return mismatch(shown, 'The text says that something happens; the effect has an empty list of steps.');
  }
  const noun = claim.role === 'detail' ? 'detail' : ROLES[claim.role][0];
  const mends = { retext: addedToText(subject, claim), reeffect: removedFromEffect(claim) };
  return mismatch(shown, `The text leaves out a ${noun} of the effect: "${capitalised(english)}".`, mends);
}
