// Being solid with contacts, and the warrants that end it.
import { sure, takeOut } from '../../../core/data';
import { idOf } from '../../../core/fact-types';
import { titled } from '../../../core/words';
import { happen } from '../../../effects/moments';
import { toDiscards } from '../../../effects/piles';
import type { Moment, Moments } from '../../../effects/vocabulary';
import { MOST } from '../schemas';
import {
  type ActiveJob,
  attemptBy,
  type Contact,
  cardOf,
  DOING,
  type Doing,
  doing,
  type FireflyTable,
  jobBeingWorked,
  NONE,
  nameOf,
  report,
  shipOf,
} from '../state';

export function contactOf({ scenario }: FireflyTable, id: string): Contact {
  return sure(scenario.contacts.get(id), 'a contact');
}

export function activeJob(table: FireflyTable, player: string, card: string): ActiveJob | undefined {
  return shipOf(table, player).jobs.find((job) => job.card === card);
}

/** Returns whether it is news. */
export function becomeSolid(table: FireflyTable, player: string, id: string, ruleId?: string): boolean {
  const ship = shipOf(table, player);
  const { name, alliance } = contactOf(table, id);
  if (ship.solid.includes(id)) return false;
  if (alliance && ship.warrants > 0) {
    report(table, 'solid', 'FF-REP-4', player, () => `has a warrant, and cannot be solid with ${name}.`);
    return false;
  }
  ship.solid.push(id);
  report(table, 'solid', ruleId, player, () => `is solid with ${name}.`);
  return true;
}

/** A completed job or challenge is kept as the marker, or else removed (FF-REP-1). */
export function earnRespect(table: FireflyTable, player: string, card: string, ruleId: string): void {
  const news = becomeSolid(table, player, cardOf(table, card).deck, ruleId);
  (news ? shipOf(table, player).markers : table.state.removed).push(card);
}

export function loseSolid(table: FireflyTable, player: string, id: string, ruleId?: string): void {
  const ship = shipOf(table, player);
  if (!takeOut(ship.solid, id)) return;
  const marker = ship.markers.find((card) => cardOf(table, card).deck === id);
  if (marker !== undefined && takeOut(ship.markers, marker)) table.state.removed.push(marker);
  report(table, 'solid', ruleId, player, () => `is no longer solid with ${contactOf(table, id).name}.`);
}

export function discardJob(table: FireflyTable, player: string, job: ActiveJob, ruleId: string): void {
  takeOut(shipOf(table, player).jobs, job);
  for (const card of [job.card, job.challenge].filter((each) => each !== NONE)) {
    toDiscards(table, card);
    report(
      table,
      'discard',
      card === job.card ? ruleId : 'FF-BLU-21',
      player,
      () => `discards ${nameOf(table, card)}.`,
    );
  }
}

/** What a warrant costs the job that it was issued on. */
export function loseJob(table: FireflyTable, player: string, card: string): void {
  const job = activeJob(table, player, card);
  if (!job) return;
  discardJob(table, player, job, 'FF-WORK-12');
  loseSolid(table, player, cardOf(table, card).deck, 'FF-REP-3');
  if (job.challenge !== NONE) loseSolid(table, player, cardOf(table, job.challenge).deck, 'FF-BLU-21');
}

interface Warrant extends Doing {
  contact: string;
  rule?: string;
}

export function gainWarrant(table: FireflyTable, player: string, ruleId?: string): void {
  const job = jobBeingWorked(table, player);
  const contact = job === undefined ? NONE : cardOf(table, job).deck;
  happen<Warrant>(table, 'warrant', { ...doing(table, player), contact, rule: ruleId });
}

function endAttemptBy(table: FireflyTable, player: string, how: 'botched' | 'warrant'): void {
  const attempt = attemptBy(table, player);
  if (attempt && attempt.ended !== 'warrant') attempt.ended = how;
}

const warrant: Moment<FireflyTable, Warrant> = {
  description: 'A warrant is issued. `contact` is whose job it ends, or `none`. Cancelled, an attempt is only botched.',
  data: { ...DOING, contact: idOf('contact', true) },
  reads: (_, { player }) => `A warrant is issued for ${titled(player)}.`,
  apply(table, { player, rule: ruleId }): void {
    const ship = shipOf(table, player);
    ship.warrants = Math.min(MOST, ship.warrants + 1);
    endAttemptBy(table, player, 'warrant');
    report(table, 'warrant', ruleId, player, () => 'has a warrant issued.');
    for (const id of [...ship.solid]) if (contactOf(table, id).alliance) loseSolid(table, player, id, 'FF-REP-4');
  },
  cancelled: (table, { player }) => endAttemptBy(table, player, 'botched'),
};

export const reputationMoments: Moments<FireflyTable> = { warrant };
