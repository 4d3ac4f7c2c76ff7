// A player's jobs and captives, each with the letter that marks its sectors on the map.

import { activeJob } from '../../../engine/games/firefly/ship/reputation';
import { type ActiveJob, cardOf, type FireflyCard, type FireflyTable } from '../../../engine/games/firefly/state';
import { bountiesHeld } from '../../../engine/games/firefly/work/hunting';
import { jobsOf, nextSite } from '../../../engine/games/firefly/work/jobs';

export interface Stop {
  site: string;
  task: string;
  /** It is where the errand is worked next. */
  isNext: boolean;
}

export interface Errand {
  letter: string;
  card: FireflyCard;
  active?: ActiveJob;
  stops: Stop[];
}

function stopsOf(card: FireflyCard, next: string | undefined, active: ActiveJob | undefined): Stop[] {
  const { opportunity, 'drop-off': dropOff } = card;
  const last = card.type === 'bounty' || active?.loaded;
  const stops = [
    { site: next, task: last ? 'deliver' : dropOff ? 'pick up' : 'work', isNext: true },
    { site: active?.seized ? undefined : opportunity?.site, task: 'opportunity', isNext: false },
    { site: last ? undefined : dropOff, task: 'deliver', isNext: false },
  ];
  return stops.filter((stop): stop is Stop => stop.site !== undefined);
}

export function errandsOf(table: FireflyTable, player: string): Errand[] {
  // Sorted, so that a job keeps its letter when it leaves the hand.
  return [...jobsOf(table, player).toSorted(), ...bountiesHeld(table, player)].map((id, index) => {
    const [card, active] = [cardOf(table, id), activeJob(table, player, id)];
    const next = card.type === 'bounty' ? card['drop-off'] : nextSite(table, player, id);
    return { letter: String.fromCharCode(97 + (index % 26)), card, active, stops: stopsOf(card, next, active) };
  });
}
