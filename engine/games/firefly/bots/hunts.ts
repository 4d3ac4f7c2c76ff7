// The errands that end in a showdown: bounties and raids.
import { distinct, sum } from '../../../core/data';
import { dotted } from '../../../core/dotted';
import { GOODS, isLegal, SKILLS } from '../content';
import { sectorsOfSite } from '../flight/map';
import { handsOf, leaderOf } from '../ship/crew';
import { inHold } from '../ship/hold';
import { type FireflyCard, NONE, shipOf } from '../state';
import { whyUnfit } from '../work/attempts';
import { isOn } from '../work/bounties';
import { bountiesHeld, rewardFor } from '../work/hunting';
import { isPiracy, jobsOf, whyNotStart } from '../work/jobs';
import type { Errand } from './choice';
import { bestSkill } from './kit';
import { atLeast, prospectOf, showdownOdds } from './odds';
import type { Outlook } from './outlook';
import { WEIGHTS } from './weights';
import { fringeOf } from './work';

function rivalsOf({ table, player }: Outlook): string[] {
  return table.scenario.players.filter((other) => other !== player && shipOf(table, other).at !== NONE);
}

/** What one try for a prize is worth, with the card's own results. */
function gamble({ kit }: Outlook, card: FireflyCard, defence: number, prize: number): number {
  const stakes = { ...kit.lawful, halt: 0 };
  const odds = showdownOdds(bestSkill(stakes.party) - defence, stakes.sides);
  return (
    odds * (prize + prospectOf(card.won ?? {}, stakes).worth) + (1 - odds) * prospectOf(card.lost ?? {}, stakes).worth
  );
}

function boardingWorth(outlook: Outlook, card: FireflyCard, rival: string, prize: number): number {
  const { party, sides } = outlook.kit.lawful;
  const aboard = atLeast(outlook.rule('boarding-target') - Math.max(party.tech, party.negotiate), sides);
  const defence = bestSkill(outlook.memory.kitOf(shipOf(outlook.table, rival)).lawful.party);
  return aboard * gamble(outlook, card, defence, prize);
}

function boarding(outlook: Outlook, card: FireflyCard, rival: string, prize: number): Omit<Errand, 'aim'> {
  const { at } = shipOf(outlook.table, rival);
  const worth = boardingWorth(outlook, card, rival, prize) * (at === outlook.ship.at ? 1 : WEIGHTS.chase);
  return { sites: [at], action: 'work', worth, tries: 1 };
}

function raidWorth(outlook: Outlook, job: FireflyCard, rival: string): number {
  const { table, kit, thrift, memory } = outlook;
  const goods = GOODS.flatMap((good) =>
    Array<number>(inHold(shipOf(table, rival), good)).fill(memory.tariff[`gain-${good}`] ?? 0),
  );
  const loot = sum(goods.sort((a, b) => b - a).slice(0, job.loot ?? 0));
  const moral = outlook.card(leaderOf(table, rival)?.card ?? job.id).moral && !job.immoral;
  return (kit.job(job).worth + loot - (moral ? kit.qualms : 0)) * thrift + fringeOf(outlook, job);
}

/** What a piracy job is worth to take on: a try or two at the softest rival. */
export function piracyWorth(outlook: Outlook, job: FireflyCard): number {
  const tries = rivalsOf(outlook).map((rival) => boardingWorth(outlook, job, rival, raidWorth(outlook, job, rival)));
  return whyUnfit(outlook.table, outlook.player, isLegal(job), job.needs) ? 0 : Math.max(0, ...tries);
}

function raids(outlook: Outlook): Errand[] {
  const { table, player } = outlook;
  return jobsOf(table, player).flatMap((id) => {
    const job = outlook.card(id);
    if (!isPiracy(job) || whyNotStart(table, player, id) || whyUnfit(table, player, isLegal(job), job.needs)) return [];
    return rivalsOf(outlook).map((target) => ({
      ...boarding(outlook, job, target, raidWorth(outlook, job, target)),
      move: { name: 'raid', arg: { job: id, target } },
      aim: () => `raid a rival for ${job.name}`,
    }));
  });
}

function rewardOf(outlook: Outlook, bounty: string, heads: number): number {
  const { table, player, kit, thrift } = outlook;
  return heads * rewardFor(table, player, bounty) * thrift - (outlook.card(bounty).immoral ? kit.qualms : 0);
}

function headsOf({ table }: Outlook, holder: string, bounty: string): number {
  return shipOf(table, holder).captives.filter((captive) => captive.bounty === bounty).length;
}

function turnIn(outlook: Outlook, bounty: string): Errand {
  const { table, player } = outlook;
  const { name, 'drop-off': site = NONE } = outlook.card(bounty);
  const heads = headsOf(outlook, player, bounty);
  return {
    sites: sectorsOfSite(table, player, site),
    action: 'work',
    move: { name: 'turn-in', arg: bounty },
    worth:
      rewardOf(outlook, bounty, heads) * WEIGHTS.dropOff + outlook.clincher(heads * rewardFor(table, player, bounty)),
    tries: 1,
    aim: () => `turn in ${name}`,
  };
}

function captures(outlook: Outlook, bounty: string): Errand[] {
  const { table, player, study, ship } = outlook;
  const card = outlook.card(bounty);
  const prize = rewardOf(outlook, bounty, 1) * WEIGHTS.dropOff;
  const errands: Errand[] = [];
  const add = (errand: Omit<Errand, 'aim'>, arg: Record<string, string>): void =>
    void errands.push({
      ...errand,
      move: { name: 'capture', arg: { bounty, ...arg } },
      aim: () => `hunt for ${card.name}`,
    });
  for (const { id, supply } of study.sectors) {
    for (const fugitive of supply ? (table.state.piles[dotted('discards', supply)] ?? []) : []) {
      if (!isOn(table, bounty, fugitive)) continue;
      const defence = Math.max(...SKILLS.map((skill) => outlook.card(fugitive).skills?.[skill] ?? 0));
      add({ sites: [id], action: 'work', worth: gamble(outlook, card, defence, prize), tries: 1 }, { fugitive });
    }
  }
  for (const from of table.scenario.players) {
    for (const member of shipOf(table, from).crew) {
      if (!isOn(table, bounty, member.card)) continue;
      if (from !== player) add(boarding(outlook, card, from, prize), { fugitive: member.id, from });
      else {
        const others = handsOf(table, player).filter((each) => each !== member);
        const cost = outlook.loss(outlook.card(member.card)) + sum(others.map((each) => outlook.souring(each)));
        add({ sites: [ship.at], action: 'work', worth: prize - cost, tries: 1 }, { fugitive: member.id, from });
      }
    }
  }
  return errands;
}

function jumps(outlook: Outlook, from: string): Errand[] {
  return bountiesHeld(outlook.table, from).map((bounty) => ({
    ...boarding(
      outlook,
      outlook.card(bounty),
      from,
      rewardOf(outlook, bounty, headsOf(outlook, from, bounty)) * WEIGHTS.dropOff,
    ),
    move: { name: 'jump', arg: { bounty, from } },
    aim: () => `jump a rival for ${outlook.card(bounty).name}`,
  }));
}

export function huntErrands(outlook: Outlook): Errand[] {
  const { table, player } = outlook;
  const held = bountiesHeld(table, player);
  const open = distinct([...table.state.bounties, ...held.filter((bounty) => outlook.card(bounty).class)]);
  return [
    ...held.map((bounty) => turnIn(outlook, bounty)),
    ...open.flatMap((bounty) => captures(outlook, bounty)),
    ...rivalsOf(outlook).flatMap((rival) => jumps(outlook, rival)),
    ...raids(outlook),
  ];
}
