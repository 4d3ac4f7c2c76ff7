// The game's own verbs for a ship and its crew.

import { Maybe, Named, NewId, Shape } from '../../core/schema';
import { titled } from '../../core/words';
import { describeAmount, describeUnits, spaced } from '../../effects/english';
import { AWho, Bare } from '../../effects/grammar';
import type { Amount } from '../../effects/language';
import { happeningOf } from '../../effects/scope';
import { amountVerb, type ForPlayers, forPlayers } from '../../effects/verbs/for-players';
import type { Verb, Verbs } from '../../effects/vocabulary';
import type { VerbSaying } from '../../effects/wording';
import { isFacing, redraw } from './cards/encounters';
import { reroll } from './cards/skill-tests';
import { FREIGHT, type Freight } from './content';
import { MOST } from './schemas';
import { disgruntle, isLeader, isWanted, namesOf, partyOf } from './ship/crew';
import { befall, type Fate } from './ship/harm';
import { changeMoney, stow, unstow } from './ship/hold';
import { trimHand } from './ship/limits';
import { discardKept, takeGear } from './ship/outfit';
import { becomeSolid, gainWarrant, loseSolid } from './ship/reputation';
import { cardOf, dollars, type FireflyTable, NONE, nameOf, report, shipOf } from './state';
import { stealJob } from './work/piracy';

type Own = Verb<FireflyTable, ForPlayers>;
const who = Maybe(AWho);

function describeMoney(amount: Amount): string {
  return typeof amount === 'number' ? dollars(amount) : `dollars equal to ${describeAmount(amount)}`;
}

function money(verb: 'gain' | 'lose', description: string, by: string[]): Own {
  const said = { by, unit: 'dollar', also: 'bank' };
  return amountVerb<FireflyTable>(
    description,
    said,
    (amount) => `${verb} ${describeMoney(amount)}`,
    (table, player, amount) => {
      const change = changeMoney(shipOf(table, player), verb === 'gain' ? amount : -amount);
      report(table, 'money', undefined, player, () => `${verb}s ${dollars(change)}.`);
    },
  );
}

function freightVerbs(kind: Freight): [string, Own][] {
  const unit = kind.replace(/s$/, '');
  const gain = amountVerb<FireflyTable>(
    `Loads ${kind}. What does not fit is lost.`,
    { by: [`gain|load ${unit}`], unit, also: 'aboard' },
    (amount) => `gain ${describeUnits(amount, kind)}`,
    (table, player, amount) => {
      const taken = stow(table, player, kind, amount);
      const lost = taken < amount ? `, and has no room for ${amount - taken} more` : '';
      report(
        table,
        'goods',
        lost ? 'FF-RULING-3' : undefined,
        player,
        () => `gains ${describeUnits(taken, kind)}${lost}.`,
      );
    },
  );
  const lose = amountVerb<FireflyTable>(
    `Loses ${kind}, from the hold first.`,
    { by: [`lose|pay|discard ${unit}`], unit },
    (amount) => `lose ${describeUnits(amount, kind)}`,
    (table, player, amount) => {
      const gone = unstow(shipOf(table, player), kind, amount);
      report(table, 'goods', undefined, player, () => `loses ${describeUnits(gone, kind)}.`);
    },
  );
  return [
    [`gain-${kind}`, gain],
    [`lose-${kind}`, lose],
  ];
}

function befalling(fate: Fate, description: string, by: string[], reads: (crew: string) => string): Own {
  const said = { by, unit: 'crew', also: 'choose any member back' };
  return amountVerb<FireflyTable>(
    description,
    said,
    (amount) => reads(describeUnits(amount, 'crew')),
    (table, player, amount) => befall(table, player, fate, amount),
  );
}

function plainVerb(
  description: string,
  said: VerbSaying,
  reads: string,
  act: (table: FireflyTable, player: string) => void,
): Own {
  return forPlayers<FireflyTable>(
    { description, said, schema: Bare('For whom.', { who }) },
    () => reads,
    (table, player) => act(table, player),
  );
}

function standing(
  description: string,
  by: string[],
  reads: string,
  act: typeof loseSolid,
): Verb<FireflyTable, ForPlayers & { with: string }> {
  const schema = Shape({ with: Named('contact', 'The contact.'), who }, 'A contact.');
  return {
    ...forPlayers<FireflyTable, ForPlayers & { with: string }>(
      { description, schema, said: { by, also: 'status become' } },
      (arg) => `${reads} ${titled(arg.with)}`,
      (table, player, _, { arg }) => void act(table, player, arg.with),
    ),
    particulars: (arg) => [{ key: 'contact', reads: titled(arg.with), by: [`deck:${arg.with}`] }],
  };
}

const seize: Verb<FireflyTable, ForPlayers & { keyword: string }> = {
  ...forPlayers<FireflyTable, ForPlayers & { keyword: string }>(
    {
      description: 'Removes from the game all carried gear with a keyword. Gear left aboard is safe from an attempt.',
      schema: Shape({ keyword: NewId('The keyword.'), who }, 'A type of gear.'),
      said: { by: ['seize|remove|lose gear'], also: 'each carry hold game' },
    },
    ({ keyword }) => `lose all your ${spaced(keyword)} gear`,
    (table, player, _, { arg }) => {
      for (const member of partyOf(table, player)) {
        const { gear } = member;
        if (gear === NONE || !cardOf(table, gear).keywords?.includes(arg.keyword)) continue;
        takeGear(table, player, gear, [member]);
        table.state.removed.push(gear);
        report(table, 'seize', 'FF-CAP-10', player, () => `has ${nameOf(table, gear)} seized.`);
      }
    },
  ),
  particulars: ({ keyword }) => [{ key: 'keyword', reads: spaced(keyword) }],
};

function markCrew(table: FireflyTable, player: string): void {
  const marked = partyOf(table, player).filter((member) => !isLeader(table, member) && !isWanted(table, member));
  for (const member of marked) member.marked = true;
  if (marked.length > 0)
    report(table, 'wanted', 'FF-CAP-9', player, () => `has wanted tokens put on ${namesOf(table, marked)}.`);
}

const useUp: Verb<FireflyTable> = {
  description: 'Discards the gear or upgrade whose ability this is.',
  schema: Bare('Takes nothing.'),
  reads: () => 'discard this card',
  said: { by: ['this', 'discard it'], also: 'discard', loose: true },
  run({ table, scope: { you } }): void {
    const { kind, id } = table.scenario.program.line(table.cause as number).piece;
    if (kind === 'card') discardKept(table, you, id);
  },
};

export const verbs: Verbs<FireflyTable> = {
  'gain-money': money('gain', 'Gains dollars from the bank.', ['gain dollar', '~for|give dollar', 'dollar more']),
  'lose-money': money('lose', 'Loses dollars, or all of them if there are fewer.', ['lose|pay dollar']),
  ...Object.fromEntries(FREIGHT.flatMap(freightVerbs)),
  kill: befalling(
    'kill',
    "Kills crew of the owner's choice. In an attempt, only those who are out on it.",
    ['kill crew', 'kill #'],
    (crew) => `kill ${crew}`,
  ),
  'send-back': befalling(
    'send-back',
    'Sends crew back aboard for the rest of the attempt.',
    ['return crew aboard'],
    (crew) => `send ${crew} back aboard`,
  ),
  disgruntle: befalling(
    'disgruntle',
    "Disgruntles crew of the owner's choice.",
    ['disgruntle crew'],
    (crew) => `disgruntle ${crew}`,
  ),
  'disgruntle-moral': plainVerb(
    'Disgruntles each moral crew.',
    { by: ['disgruntle moral'], also: 'each crew' },
    'disgruntle all moral crew',
    (table, player) =>
      disgruntle(
        table,
        player,
        partyOf(table, player).filter(({ card }) => cardOf(table, card).moral),
      ),
  ),
  'cheer-crew': plainVerb(
    'Clears every disgruntled token.',
    { by: ['remove disgruntle'], also: 'each crew' },
    'clear all disgruntled tokens',
    (table, player) => {
      for (const member of shipOf(table, player).crew) member.disgruntled = false;
      report(table, 'cheer', undefined, player, () => 'has nobody disgruntled now.');
    },
  ),
  'make-crew-wanted': plainVerb(
    'Puts a wanted token on each crew but the leader that is not yet wanted.',
    { by: ['crew wanted'], also: 'each make become put' },
    'make your crew wanted',
    markCrew,
  ),
  seize,
  'gain-warrant': amountVerb<FireflyTable>(
    'Issues warrants. In an attempt it is the outcome Warrant Issued.',
    { by: ['gain|issue warrant'], unit: 'warrant' },
    (amount) => `gain ${describeUnits(amount, 'warrants')}`,
    (table, player, amount) => {
      for (let each = 0; each < Math.min(amount, MOST); each++) gainWarrant(table, player);
    },
  ),
  'lose-warrant': {
    useless: ({ table, scope, arg }) =>
      (arg as ForPlayers).who === undefined && shipOf(table, scope.you).warrants === 0
        ? 'You have no warrant.'
        : undefined,
    ...amountVerb<FireflyTable>(
      'Clears warrants.',
      { by: ['lose|remove|discard warrant'], unit: 'warrant' },
      (amount) => `clear ${describeUnits(amount, 'warrants')}`,
      (table, player, amount) => {
        const ship = shipOf(table, player);
        ship.warrants = Math.max(0, ship.warrants - amount);
        report(table, 'warrant', undefined, player, () => `has ${describeUnits(ship.warrants, 'warrants')} left.`);
      },
    ),
  },
  'gain-solid': standing('Becomes solid with a contact.', ['gain|set solid'], 'become solid with', becomeSolid),
  'lose-solid': standing(
    'Stops being solid with a contact.',
    ['lose|no-longer solid'],
    'lose solid status with',
    loseSolid,
  ),
  'gain-actions': amountVerb<FireflyTable>(
    'More actions this turn, which must still differ. Out of turn it does nothing.',
    { by: ['gain action', 'action more'], unit: 'action', also: 'this-turn' },
    (amount) => `gain ${describeUnits(amount, 'actions')}`,
    (table, player, amount) => {
      if (table.state.turn !== player) return;
      table.state.now.extra = Math.min(MOST, table.state.now.extra + amount);
      report(table, 'actions', undefined, player, () => `gains ${describeUnits(amount, 'actions')}.`);
    },
  ),
  'steal-job': {
    description: 'Takes a job at random from the hand of the other side in a raid or a hunt.',
    schema: Bare('Takes nothing.'),
    reads: () => 'steal a job',
    said: { by: ['steal job'], also: 'hand random target rival' },
    run({ table, scope }): void {
      stealJob(table, scope.you);
      trimHand(table, scope.you);
    },
  },
  redraw: {
    description: 'Discards the Nav or Misbehave card being faced, and draws another in its place.',
    schema: Bare('Takes nothing.'),
    reads: () => 'redraw the card',
    said: { by: ['redraw'], also: 'instead it more', loose: true },
    useless: ({ table, scope }) => (isFacing(table, scope.you) ? undefined : 'You face no card.'),
    run({ table, scope }): void {
      if (isFacing(table, scope.you)) redraw(table);
    },
  },
  reroll: {
    description: 'Rolls the die of a test again, in an ability with `before: test`.',
    schema: Bare('Takes nothing.'),
    interrupts: true,
    reads: () => 'reroll the die',
    said: { by: ['reroll'], also: 'die it test result', loose: true, implies: ['test'] },
    run: ({ table, scope }) => reroll(table, happeningOf(table, scope)),
  },
  'use-up': useUp,
};
