// What can befall one of a crew: being killed, sent back aboard, disgruntled, or let go for want of a berth.
import { takeOut } from '../../../core/data';
import type { Decision, Step, StepRules } from '../../../core/game';
import { schedule } from '../../../core/run';
import { titled } from '../../../core/words';
import { happen } from '../../../effects/moments';
import type { Moment, Moments } from '../../../effects/vocabulary';
import { plainRoll } from '../cards/dice';
import { MEDIC } from '../content';
import { attemptBy, doing, type FireflyTable, type Member, report, rule, shipOf } from '../state';
import { renewBounties } from '../work/bounties';
import {
  CREW_EVENT,
  type CrewEvent,
  discardMember,
  disgruntle,
  handsOf,
  hasProfession,
  isLeader,
  memberName,
  memberOf,
  partyOf,
} from './crew';

export type Fate = 'kill' | 'send-back' | 'disgruntle' | 'discard-crew';

const ASKS: Record<Fate, { rule?: string; prompt: string }> = {
  kill: { rule: 'FF-CREW-7', prompt: 'Who is killed?' },
  'send-back': { rule: 'FF-CAP-7', prompt: 'Who goes back aboard?' },
  disgruntle: { prompt: 'Who is disgruntled?' },
  'discard-crew': { rule: 'FF-CREW-1', prompt: 'The ship has too many crew. Who leaves?' },
};

interface Befall extends Step {
  kind: 'befall';
  player: string;
  fate: Fate;
  left: number;
  /** Nobody is picked twice. */
  picked: string[];
  /** A medic who was there at the start tends every victim, even after dying. */
  medic: boolean;
}

/** The owner picks whom it befalls. */
export function befall(table: FireflyTable, player: string, fate: Fate, amount: number): void {
  const medic = hasProfession(table, partyOf(table, player), MEDIC);
  if (amount > 0) schedule<Befall>(table, { kind: 'befall', player, fate, left: amount, picked: [], medic });
}

function exposed(table: FireflyTable, { player, fate, picked }: Befall): Member[] {
  if (fate === 'send-back' && !attemptBy(table, player)) return [];
  const members = fate === 'discard-crew' ? handsOf(table, player) : partyOf(table, player);
  return members.filter(({ id }) => !picked.includes(id));
}

export function removeMember(table: FireflyTable, player: string, member: Member): void {
  takeOut(shipOf(table, player).crew, member);
  table.state.removed.push(member.card);
  renewBounties(table);
}

function sendBack(table: FireflyTable, player: string, member: Member): void {
  if (attemptBy(table, player)) member.aboard = true;
}

interface Killing extends CrewEvent {
  medic: boolean;
}

function isSaved(table: FireflyTable, player: string): boolean {
  const least = rule(table, 'medic-roll', player);
  return plainRoll(table, player, 'the medic', 'FF-CREW-8', (face) => (face >= least ? 'saved' : 'too late')) >= least;
}

const killing: Moment<FireflyTable, Killing> = {
  description: 'One of the crew is to be killed, before any medic rolls. Cancelled, they are unharmed.',
  data: CREW_EVENT,
  reads: (_, { player, crew }) => `${titled(player)}'s ${titled(crew)} is killed.`,
  apply(table, { player, crew, medic }): 'nothing' | undefined {
    const member = memberOf(shipOf(table, player), crew);
    if (!member) return 'nothing';
    const says = (ruleId: string, what: string): void =>
      report(table, 'kill', ruleId, player, () => `'s ${memberName(table, member)} ${what}.`);
    if (medic && isSaved(table, player)) {
      sendBack(table, player, member);
      says('FF-CREW-8', 'is patched up, and returns to the ship');
      return 'nothing';
    }
    if (isLeader(table, member)) {
      sendBack(table, player, member);
      says('FF-CREW-9', 'is hit, and returns to the ship');
      disgruntle(table, player, [member], 'FF-CREW-9');
    } else {
      says('FF-CREW-7', 'is killed');
      removeMember(table, player, member);
    }
    return undefined;
  },
};

export const harmMoments: Moments<FireflyTable> = { kill: killing };

export const harmSteps: StepRules<FireflyTable, Befall> = {
  befall: {
    decision(table, step): Decision {
      const members = exposed(table, step);
      const { rule: ruleId, prompt } = ASKS[step.fate];
      return {
        id: step.fate,
        players: [step.player],
        rule: ruleId,
        about: 'member',
        // When it befalls all of them, the order is no choice. The leader goes last.
        answers: (members.length <= step.left ? members.slice(-1) : members).map(({ id }) => id),
        label: (id) => memberName(table, members.find((each) => each.id === id) as Member),
        prompt: () => prompt,
      };
    },
    answer(table, step, id = ''): void {
      const { player, fate, medic } = step;
      const member = memberOf(shipOf(table, player), id) as Member;
      const says = (what: string): void =>
        report(table, fate, ASKS[fate].rule, player, () => `'s ${memberName(table, member)} ${what}.`);
      if (fate === 'kill') happen<Killing>(table, 'kill', { ...doing(table, player), crew: id, medic });
      else if (fate === 'disgruntle') disgruntle(table, player, [member]);
      else if (fate === 'send-back') {
        sendBack(table, player, member);
        says('goes back aboard');
      } else {
        discardMember(table, player, member);
        says('has no berth, and leaves');
      }
      if (step.left > 1) schedule<Befall>(table, { ...step, left: step.left - 1, picked: [...step.picked, id] });
    },
  },
};
