// What a ship carries: money, and the tokens in its hold and stash.
import { clamp } from '../../../core/data';
import type { Decision, MoveRule, MoveRules, Refusal, Step, StepRules } from '../../../core/game';
import { LIMITS } from '../../../core/limits';
import type { Random } from '../../../core/random';
import { schedule } from '../../../core/run';
import { joined } from '../../../core/words';
import { describeUnits } from '../../../effects/english';
import { FREIGHT, type Freight, GOODS, type Load } from '../content';
import { sectorUnder } from '../flight/map';
import { loadOf, MOST } from '../schemas';
import { cardOf, dollars, type FireflyTable, NONE, report, type Ship, type Stock, shipOf, shipRule } from '../state';

/** What is best hidden, which goes to the stash first. */
const ILLICIT: Freight[] = ['contraband', 'fugitives'];
const STOWING_ORDER: Freight[] = [...ILLICIT, 'fuel', 'parts', 'cargo', 'passengers'];

export function noStock(): Stock {
  return { cargo: 0, contraband: 0, fuel: 0, parts: 0, passengers: 0, fugitives: 0 };
}

/** FF-SHIP-1 and FF-RULING-3. */
export function sizeOf(kind: Freight): number {
  return kind === 'fuel' || kind === 'parts' ? 0.5 : 1;
}

export function spacesFor(load: Load): number {
  let spaces = 0;
  for (const kind of FREIGHT) spaces += (load[kind] ?? 0) * sizeOf(kind);
  return spaces;
}

/** Before a ship is picked there is room for anything that set-up gives. */
export function spacesIn(table: FireflyTable, player: string, part: 'hold' | 'stash'): number {
  const { model } = shipOf(table, player);
  if (model === NONE) return part === 'hold' ? MOST : 0;
  return Math.max(0, (cardOf(table, model)[part] ?? 0) + shipRule(table, `${part}-bonus`, player));
}

export function freeSpace(table: FireflyTable, player: string): number {
  return spacesIn(table, player, 'hold') + spacesIn(table, player, 'stash') - spacesFor(shipOf(table, player).freight);
}

export function inHold(ship: Ship, kind: Freight): number {
  return ship.freight[kind] - ship.stash[kind];
}

export function describeLoad(load: Load): string {
  return joined(FREIGHT.flatMap((kind) => (load[kind] ? describeUnits(load[kind], kind) : []))) || 'nothing';
}

export function holds(ship: Ship, load: Load): boolean {
  return FREIGHT.every((kind) => ship.freight[kind] >= (load[kind] ?? 0));
}

/** Moves as few tokens as it takes for neither the hold nor the stash to overflow, and returns the free space. */
export function restow(table: FireflyTable, player: string): number {
  const { freight, stash } = shipOf(table, player);
  const [holdSpaces, stashSpaces] = [spacesIn(table, player, 'hold'), spacesIn(table, player, 'stash')];
  for (const kind of FREIGHT) stash[kind] = Math.min(stash[kind], freight[kind]);
  const [filled, hidden] = [spacesFor(freight), spacesFor(stash)];
  const free = holdSpaces + stashSpaces - filled;
  if (hidden <= stashSpaces && filled - hidden <= holdSpaces) return free;
  for (const kind of STOWING_ORDER.toReversed()) {
    while (stash[kind] > 0 && spacesFor(stash) > stashSpaces) stash[kind] -= 1;
  }
  for (const kind of STOWING_ORDER) {
    const fits = (): boolean => stash[kind] < freight[kind] && spacesFor(stash) + sizeOf(kind) <= stashSpaces;
    while (filled - spacesFor(stash) > holdSpaces && fits()) stash[kind] += 1;
  }
  return free;
}

/** Takes aboard as many as fit in `room`, and returns how many did. */
export function stow(
  table: FireflyTable,
  player: string,
  kind: Freight,
  amount: number,
  room: number = freeSpace(table, player),
): number {
  const ship = shipOf(table, player);
  const taken = Math.max(0, Math.min(amount, MOST - ship.freight[kind], Math.floor(room / sizeOf(kind))));
  ship.freight[kind] += taken;
  if (ILLICIT.includes(kind)) ship.stash[kind] += taken;
  restow(table, player);
  return taken;
}

/** Gives up as many as there are, from the hold first, and returns how many went. */
export function unstow(ship: Ship, kind: Freight, amount: number): number {
  const gone = Math.min(amount, ship.freight[kind]);
  ship.freight[kind] -= gone;
  ship.stash[kind] = Math.min(ship.stash[kind], ship.freight[kind]);
  return gone;
}

export function stowAll(table: FireflyTable, player: string, load: Load): void {
  for (const kind of FREIGHT) if (load[kind]) stow(table, player, kind, load[kind]);
}

export function unstowAll(ship: Ship, load: Load): void {
  for (const kind of FREIGHT) unstow(ship, kind, load[kind] ?? 0);
}

/** Money never goes below 0. Returns the size of the change. */
export function changeMoney(ship: Ship, by: number): number {
  const before = ship.money;
  ship.money = clamp(before + by, 0, LIMITS.number);
  return Math.abs(ship.money - before);
}

export function whyPoor({ money }: Ship, price: number, ruleId: string): Refusal | undefined {
  return money < price
    ? { why: `It costs ${dollars(price)}, and you have ${dollars(money)}.`, rule: ruleId }
    : undefined;
}

export function whyNoRoom(table: FireflyTable, player: string, load: Load, ruleId: string): Refusal | undefined {
  const free = freeSpace(table, player);
  return spacesFor(load) > Math.max(0, free)
    ? { why: `There is no room for ${describeLoad(load)}. Free space: ${free}.`, rule: ruleId }
    : undefined;
}

export function whyLacking(ship: Ship, load: Load, ruleId: string): Refusal | undefined {
  return holds(ship, load) ? undefined : { why: `The ship does not have ${describeLoad(load)}.`, rule: ruleId };
}

export function whyEmpty(load: Load, ruleId: string): Refusal | undefined {
  return spacesFor(load) === 0 ? { why: 'Name at least one token.', rule: ruleId } : undefined;
}

/** Some of what a stock has, for a random bot's forms. */
export function someOf(stock: Load, random: Random): Load {
  const kinds = FREIGHT.filter((kind) => stock[kind] && random() < 0.5);
  return Object.fromEntries(kinds.map((kind) => [kind, 1 + Math.floor(random() * (stock[kind] ?? 0))]));
}

const dump: MoveRule<FireflyTable, Load> = {
  description: 'Dumps goods, or unloads passengers or fugitives in a planetary sector. It is free, in your own turn.',
  schema: loadOf('What goes. The hold is emptied before the stash.'),
  during: ['turn', 'fly', 'buy', 'deal', 'option', 'loot'],
  closed: (table, player) =>
    table.state.turn === player || shipOf(table, player).visit
      ? undefined
      : { why: 'Tokens are dumped in your own turn.', rule: 'FF-TURN-3' },
  sample: (table, player, random) => someOf(shipOf(table, player).freight, random),
  refuse(table, player, load): Refusal | undefined {
    if ((load.passengers || load.fugitives) && !sectorUnder(table, player)?.planet) {
      return { why: 'Passengers and fugitives leave only in a planetary sector.', rule: 'FF-TURN-3' };
    }
    return whyEmpty(load, 'FF-TURN-3') ?? whyLacking(shipOf(table, player), load, 'FF-TURN-3');
  },
  label: (_, __, load) => (load ? `Dump ${describeLoad(load)}` : 'Dump or unload'),
  apply(table, player, load): void {
    unstowAll(shipOf(table, player), load);
    report(table, 'dump', 'FF-TURN-3', player, () => `is rid of ${describeLoad(load)}.`);
  },
};

function whyNotStash(table: FireflyTable, player: string, stash: Load): Refusal | undefined {
  const ship = shipOf(table, player);
  const contents = { stash: spacesFor(stash), hold: spacesFor(ship.freight) - spacesFor(stash) };
  const full = (['stash', 'hold'] as const).find((part) => contents[part] > spacesIn(table, player, part));
  const why = full && `That puts ${contents[full]} spaces of tokens in a ${full} of ${spacesIn(table, player, full)}.`;
  return whyLacking(ship, stash, 'FF-SHIP-1') ?? (why ? { why, rule: 'FF-SHIP-1' } : undefined);
}

const repack: MoveRule<FireflyTable, Load> = {
  description: 'Says what is in the stash; the rest is in the hold. It is free, also for the target of a showdown.',
  schema: loadOf('What the stash holds.'),
  during: ['turn', 'fly', 'buy', 'deal', 'showdown'],
  sample: (table, player, random) => someOf(shipOf(table, player).freight, random),
  refuse: whyNotStash,
  label: (_, __, stash) => (stash ? `Stash ${describeLoad(stash)}` : 'Repack'),
  apply(table, player, stash): void {
    const ship = shipOf(table, player);
    for (const kind of FREIGHT) ship.stash[kind] = stash[kind] ?? 0;
    const ruleId = player === table.state.turn ? 'FF-SHIP-1' : 'FF-PBH-6';
    report(table, 'repack', ruleId, player, () => `has ${describeLoad(stash)} in the stash.`);
  },
};

export const holdMoves: MoveRules<FireflyTable> = { dump, repack };

export interface Overload extends Step {
  kind: 'overload';
  player: string;
}

export const holdSteps: StepRules<FireflyTable, Overload> = {
  overload: {
    decision(table, { player }): Decision | undefined {
      if (freeSpace(table, player) >= 0) return undefined;
      const aboard = FREIGHT.filter((kind) => shipOf(table, player).freight[kind] > 0);
      const goods = aboard.filter((kind) => GOODS.some((good) => good === kind));
      return {
        id: 'overload',
        players: [player],
        rule: 'FF-RULING-3',
        answers: goods.length > 0 && !sectorUnder(table, player)?.planet ? goods : aboard,
        label: (kind) => `Lose ${describeUnits(1, kind)}`,
        prompt: () => 'The ship holds more than it has room for. What is lost?',
      };
    },
    answer(table, step, kind = ''): void {
      unstow(shipOf(table, step.player), kind as Freight, 1);
      report(table, 'overload', 'FF-RULING-3', step.player, () => `has no room for ${describeUnits(1, kind)}.`);
      schedule(table, step);
    },
    run: (table, { player }) => restow(table, player),
  },
};
