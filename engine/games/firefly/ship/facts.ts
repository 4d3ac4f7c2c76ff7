// The facts of each ship, in the order in which "Save position" sets them.

import { distinct } from '../../../core/data';
import { count, type FactType, idOf, idsOf } from '../../../core/fact-types';
import { fieldFact } from '../../../core/facts';
import { titled } from '../../../core/words';
import { pileFact } from '../../../effects/facts';
import { FREIGHT, SKILLS } from '../content';
import { type Family, FLAG, fact, notForEffects } from '../facts';
import { isOutlaw } from '../flight/boarders';
import { rangeOf } from '../flight/flying';
import { MOST } from '../schemas';
import { cardOf, type FireflyTable, jobBeingWorked, type Member, NONE, type Ship, shipOf } from '../state';
import { leaderOf, partyOf, spareGear } from './crew';
import { freeSpace, restow, spacesFor } from './hold';
import {
  amendVisit,
  requireAmong,
  setBounties,
  setCaptives,
  setCarried,
  setChallenges,
  setCrew,
  setGear,
  setJobs,
  setModel,
  setStash,
  setVisit,
  trimmed,
} from './setting';
import { keywordsOf, pointsOf } from './skills';

function ofShip(name: string, description: string, type: FactType, key: keyof Ship): Family {
  return fieldFact(`PLAYER.${name}`, description, type, shipOf, key);
}

/** A list with an entry for each of another list's. `none` can be left off its end. */
function alongside(kind: string): FactType {
  return { kind: 'list', of: idOf(kind, true), ordered: true };
}

function crewFlag(name: string, description: string, key: 'disgruntled' | 'marked' | 'aboard'): Family {
  const crewOf = (table: FireflyTable, player: string): Member[] => shipOf(table, player).crew;
  return fact(
    `PLAYER.${name}`,
    description,
    idsOf('member'),
    (table, player) => crewOf(table, player).flatMap((member) => (member[key] ? member.id : [])),
    (table, ids: string[], player) => {
      requireAmong(
        ids,
        crewOf(table, player).map(({ id }) => id),
        `${titled(player)}'s \`crew\``,
      );
      for (const member of crewOf(table, player)) member[key] = ids.includes(member.id);
    },
  );
}

function jobFlag(name: string, description: string, key: 'loaded' | 'seized'): Family {
  return fact(
    `PLAYER.${name}`,
    description,
    idsOf('job'),
    (table, player) => shipOf(table, player).jobs.flatMap((job) => (job[key] ? job.card : [])),
    (table, cards: string[], player) => {
      const { jobs } = shipOf(table, player);
      requireAmong(
        cards,
        jobs.map(({ card }) => card),
        `${titled(player)}'s \`active-jobs\``,
      );
      for (const job of jobs) job[key] = cards.includes(job.card);
    },
  );
}

function derived(name: string, description: string, type: FactType, get: Family['get']): Family {
  return fact(`PLAYER.${name}`, description, type, get);
}

const words: FactType = { kind: 'list', of: { kind: 'text' }, ordered: false };
const spaces: FactType = { kind: 'number', min: -1000, max: 1000, whole: false };

const arranged: Family[] = [
  ofShip('at', "The ship's sector, or `none` before it is placed.", idOf('sector', true), 'at'),
  ofShip('haven', "The player's haven, or `none`.", idOf('sector', true), 'haven'),
  fact(
    'PLAYER.ship',
    'The ship card. A ship with no drive gets its starting one.',
    idOf('ship', true),
    (t, p) => shipOf(t, p).model,
    setModel,
  ),
  ofShip('drive', 'The drive card.', idOf('drive', true), 'drive'),
  ofShip('upgrades', 'The upgrades.', idsOf('upgrade'), 'upgrades'),
  fact(
    'PLAYER.crew',
    'The crew, leader first. Setting it with no leader keeps the leader.',
    idsOf('member', true),
    (t, p) => shipOf(t, p).crew.map(({ id }) => id),
    setCrew,
  ),
  crewFlag('disgruntled', 'The crew with a disgruntled token.', 'disgruntled'),
  crewFlag('wanted-tokens', 'The crew with a wanted token.', 'marked'),
  crewFlag('aboard', 'The crew that stays out of the next attempt, or has left the one under way.', 'aboard'),
  fact(
    'PLAYER.gear',
    'All gear, carried or spare. Setting it hands it out in the order of `crew`.',
    idsOf('gear'),
    (t, p) => shipOf(t, p).gear,
    setGear,
  ),
  fact(
    'PLAYER.carried',
    'What each of `crew` carries, in that order, or `none`.',
    alongside('gear'),
    (t, p) => trimmed(shipOf(t, p).crew.map(({ gear }) => gear)),
    setCarried,
  ),
  ofShip('solid', 'The contacts with whom the player is solid.', idsOf('contact'), 'solid'),
  ofShip('markers', 'The completed jobs that are kept to mark those.', idsOf('card'), 'markers'),
  ofShip('warrants', 'Warrants.', count(MOST), 'warrants'),
  pileFact('PLAYER.hand', 'The jobs and challenges in hand.', false),
  pileFact('PLAYER.considering', 'The cards being considered in a Buy, a Deal or set-up.', false),
  fact(
    'PLAYER.visit',
    'The `buy` or `deal` whose cards are being picked, or `none`.',
    idOf('action', true),
    (t, p) => shipOf(t, p).visit?.action ?? NONE,
    setVisit,
  ),
  fact(
    'PLAYER.visit-closed',
    'Whether it can consider no more cards.',
    FLAG,
    (t, p) => shipOf(t, p).visit?.closed ?? false,
    (t, closed: boolean, p) => amendVisit(t, p, { closed }),
  ),
  fact(
    'PLAYER.visit-taken',
    'The cards that it has taken.',
    count(MOST),
    (t, p) => shipOf(t, p).visit?.taken ?? 0,
    (t, taken: number, p) => amendVisit(t, p, { taken }),
  ),
  fact(
    'PLAYER.active-jobs',
    'The active jobs, oldest first.',
    idsOf('job', true),
    (t, p) => shipOf(t, p).jobs.map(({ card }) => card),
    setJobs,
  ),
  jobFlag('loaded-jobs', 'The active jobs whose load has been picked up.', 'loaded'),
  jobFlag('opportunities-paid', 'The active jobs whose bonus opportunity has paid.', 'seized'),
  fact(
    'PLAYER.challenges',
    'The challenge on each of `active-jobs`, in that order, or `none`.',
    alongside('challenge'),
    (t, p) => trimmed(shipOf(t, p).jobs.map(({ challenge }) => challenge)),
    setChallenges,
  ),
  fact(
    'PLAYER.bounties',
    'The bounty on each captive.',
    idsOf('bounty', true),
    (t, p) => shipOf(t, p).captives.map(({ bounty }) => bounty),
    setBounties,
  ),
  fact(
    'PLAYER.captives',
    'The captives, in the order of `bounties`.',
    idsOf('crew', true),
    (t, p) => shipOf(t, p).captives.map(({ crew }) => crew),
    setCaptives,
  ),
];

export const shipFacts: Family[] = [
  ...arranged.map((family) => notForEffects(family, "Use one of the game's own verbs, which keep to the rules.")),
  ofShip('money', 'Dollars.', count(), 'money'),
  ofShip('goals', 'Goal tokens.', count(MOST), 'goals'),
  ...FREIGHT.map((kind) =>
    fact(
      `PLAYER.${kind}`,
      `Tokens of ${kind}, in the hold and the stash.`,
      count(MOST),
      (t, p) => shipOf(t, p).freight[kind],
      (table, amount: number, player) => {
        shipOf(table, player).freight[kind] = amount;
        restow(table, player);
      },
    ),
  ),
  notForEffects(
    fact(
      'PLAYER.stash',
      'The tokens that are in the stash, by kind. The rest are in the hold.',
      { kind: 'counts', of: 'freight', max: MOST },
      (table, player) =>
        Object.fromEntries(Object.entries(shipOf(table, player).stash).filter(([, amount]) => amount > 0)),
      setStash,
    ),
    'Its owner packs it.',
  ),
  derived(
    'leader',
    'The leader, or `none` before the pick.',
    idOf('leader', true),
    (t, p) => leaderOf(t, p)?.card ?? NONE,
  ),
  derived('spare-gear', 'The gear that nobody carries.', idsOf('gear'), (t, p) => spareGear(shipOf(t, p))),
  ...SKILLS.map((skill) =>
    derived(skill, `Points of ${skill} that count now.`, count(1000, -1000), (t, p) => pointsOf(t, p, skill)),
  ),
  derived('keywords', 'The keywords that count now.', words, (t, p) => distinct(keywordsOf(t, p))),
  derived('professions', 'The professions that count now.', words, (t, p) =>
    distinct(partyOf(t, p).flatMap(({ card }) => cardOf(t, card).professions ?? [])),
  ),
  derived('range', 'The sectors in a full burn.', count(), rangeOf),
  derived('used-space', 'The spaces that tokens fill.', spaces, (t, p) => spacesFor(shipOf(t, p).freight)),
  derived('free-space', 'The spaces left in the hold and the stash.', spaces, freeSpace),
  derived('outlaw', 'Whether the ship is an outlaw.', FLAG, isOutlaw),
  derived(
    'on-job',
    'Whether the player is working a job, and not a goal or a bounty.',
    FLAG,
    (table, player) => jobBeingWorked(table, player) !== undefined,
  ),
];
