// What each player starts with: money, fuel, parts, and jobs to choose from.
import { distinct, takeOut } from '../../core/data';
import { dotted } from '../../core/dotted';
import { copiesIn, pile } from '../../effects/piles';
import { changeMoney, describeLoad, stow, unstow } from './ship/hold';
import { cardOf, consideredBy, dollars, type FireflyTable, report, rule, shipOf } from './state';

type Stake = Record<'money' | 'fuel' | 'parts' | 'jobs', number>;

export function stakeOf(table: FireflyTable, player: string): Stake {
  const of = (part: keyof Stake): number => rule(table, `starting-${part}`, player);
  return { money: of('money'), fuel: of('fuel'), parts: of('parts'), jobs: of('jobs') };
}

/** From each contact on the map. A broadcaster has challenges, and they are no jobs. */
function dealJobs(table: FireflyTable, player: string, more: number): void {
  const { sectors, program } = table.scenario;
  const drawn = consideredBy(table, player);
  for (const deck of distinct([...sectors.values()].flatMap(({ contact }) => contact ?? []))) {
    if (!copiesIn(program, deck).some((card) => cardOf(table, card).type === 'job')) continue;
    const cards = pile(table, dotted('decks', deck));
    if (more >= 0) drawn.push(...cards.splice(0, more));
    else {
      const spare = drawn.filter((card) => cardOf(table, card).deck === deck).slice(more);
      for (const card of spare) takeOut(drawn, card);
      cards.unshift(...spare);
    }
  }
}

/** It is given before the picks, so a leader or a ship that changes it makes up the difference from what was `had`. */
export function grubstake(table: FireflyTable, player: string, had?: Stake): void {
  const [ship, due] = [shipOf(table, player), stakeOf(table, player)];
  const more = (part: keyof Stake): number => due[part] - (had?.[part] ?? 0);
  changeMoney(ship, more('money'));
  for (const kind of ['fuel', 'parts'] as const) {
    if (more(kind) > 0) stow(table, player, kind, more(kind));
    else unstow(ship, kind, -more(kind));
  }
  dealJobs(table, player, more('jobs'));
  if (had && !(more('money') || more('fuel') || more('parts'))) return;
  const goods = describeLoad({ fuel: ship.freight.fuel, parts: ship.freight.parts });
  report(table, 'setup', 'FF-SET-6', player, () => `starts with ${dollars(ship.money)}, ${goods}.`);
}
