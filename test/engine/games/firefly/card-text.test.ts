import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { checkFile } from '../../../../engine/content/check';
import { spliced } from '../../../../engine/content/editing/edits';
import { printed } from '../../../../engine/games/firefly/cards/faces';
import { bundled, filesOf, problemsIn } from '../../../support/files';

/** The verdict on each of some cards, from one check. */
function verdictsOn(cards) {
  const lines = cards.map((card, at) => `  probe-${at}: ${JSON.stringify(card)}`);
  const files = filesOf({ '/a.pack.yaml': `game: firefly\ncards:\n${lines.join('\n')}\n` });
  const problems = checkFile(files, '/a.pack.yaml').filter(
    ({ code, severity }) => severity === 'error' || /^text-(mis|unv)/.test(code),
  );
  return cards.map((_, at) => problems.filter(({ span }) => span.line === at + 3));
}
const said = (problems) => problems.map(({ message }) => message).join(' ');

const option = ([text, ...effect]) => ({ deck: 'misbehave', options: { only: { text, effect } } });
const upgrade = ([text, ability]) => ({ deck: 'kiln', type: 'upgrade', price: 100, text, abilities: [ability] });
const by = (rule, amount) => ({ modify: { rule, by: amount } });

const STEPS = [
  ['Collect $1,200.', { 'gain-money': 1200 }],
  ['Take 300 dollars from the bank.', { 'gain-money': 300 }],
  ['Pay $200.', { 'lose-money': 200 }],
  ['Load 2 cargo.', { 'gain-cargo': 2 }],
  ['Take 2 fugitives aboard.', { 'gain-fugitives': 2 }],
  ['Lose 2 fuel and 1 part.', { 'lose-fuel': 2 }, { 'lose-parts': 1 }],
  ['Discard 2 contraband.', { 'lose-contraband': 2 }],
  ['Kill a crew member.', { kill: 1 }],
  ['2 of your crew are killed.', { kill: 2 }],
  ['Send 2 crew back aboard.', { 'send-back': 2 }],
  ['Return 1 crew to the ship.', { 'send-back': 1 }],
  ['Disgruntle 2 crew.', { disgruntle: 2 }],
  ['All moral crew are disgruntled.', 'disgruntle-moral'],
  ['Remove all disgruntled tokens.', 'cheer-crew'],
  ['Your crew are now wanted.', 'make-crew-wanted'],
  ['All firearm gear is seized.', { seize: { keyword: 'firearm' } }],
  ['A warrant is issued.', { 'gain-warrant': 1 }],
  ['Clear 2 warrants.', { 'lose-warrant': 2 }],
  ['Become solid with Grell.', { 'gain-solid': { with: 'grell' } }],
  ['You are no longer solid with Ma Teague.', { 'lose-solid': { with: 'teague' } }],
  ['Gain 1 action.', { 'gain-actions': 1 }],
  ['Steal a job from their hand.', 'steal-job'],
  ['Draw another card instead.', 'redraw'],
  ['The Cruiser comes to your sector.', 'bring-cruiser'],
  ['Bring the Corvette to you.', 'bring-corvette'],
  ['Your neighbour patrols the Cruiser.', 'patrol-cruiser'],
  ['Your neighbour moves the Cruiser 1 Alliance sector.', 'patrol-cruiser'],
  ['The player on your right moves the Cutter 1 Border sector.', 'patrol-cutter'],
  ['Your neighbour moves the Corvette 1 or 2 sectors.', 'patrol-corvette'],
  ['Move the Cruiser to any Alliance sector.', 'move-cruiser'],
  ['Move a Cutter to any empty Border or Rim sector.', 'move-cutter'],
  ['Place 2 Alliance alert tokens in your sector.', { 'alliance-alert': 2 }],
  ['Put 1 Reaver alert here.', { 'reaver-alert': 1 }],
  ['Activate a new Alert card.', 'alert'],
  [
    'If you are an outlaw, lose $300.',
    JSON.parse('{"if": {"fact": "you.outlaw", "is": true}, "then": [{"lose-money": 300}]}'),
  ],
];

const ABILITIES = [
  ['Fight +2.', by('fight-bonus', 2)],
  ['Add 1 to your tech tests.', by('tech-bonus', 1)],
  ['Range +1.', by('range-bonus', 1)],
  ['Your hold has 2 more spaces.', by('hold-bonus', 2)],
  ['Raise your crew limit by 1.', by('crew-bonus', 1)],
  ['If you have at least $5000, Fight +1.', { if: { fact: 'you.money', above: 4999 }, ...by('fight-bonus', 1) }],
  ['+2 Range on a Full Burn.', by('range-bonus', 2)],
  ['+2 to Fight tests.', by('fight-bonus', 2)],
  [
    'When you complete a Crime job, gain $200.',
    { when: 'complete', if: { fact: 'event.crime', is: true }, effect: [{ 'gain-money': 200 }] },
  ],
  ['Once a turn, you may re-roll a test.', { before: 'test', optional: true, uses: 'once-a-turn', effect: ['reroll'] }],
  ['Hand limit +2.', by('hand-limit', 2)],
  ['You may have 1 more active job.', by('active-job-limit', 1)],
  ['Raise your limit of active jobs by 1.', by('active-job-limit', 1)],
  ['You can scan adjacent sectors.', { modify: { rule: 'scanner', to: true } }],
  ['Transport jobs pay $500 more.', by('transport-bonus', 500)],
  ['Shipping pays +$500.', by('shipping-bonus', 500)],
  ['Fuel costs $50 less.', by('fuel-price', -50)],
  ['Jobs need 1 more Misbehave card.', by('misbehave-bonus', 1)],
  ['Fines are $200 higher.', by('fine', 200)],
  ['When you complete a job, gain $100.', { when: 'complete', effect: [{ 'gain-money': 100 }] }],
  ['When you win a showdown, gain 1 cargo.', { when: 'showdown-won', effect: [{ 'gain-cargo': 1 }] }],
  [
    'When one of your crew would be killed, you may cancel it and discard this card.',
    { before: 'kill', optional: true, effect: ['cancel', 'use-up'] },
  ],
  [
    "When a warrant is issued, if the job is Grell's, kill 1 crew.",
    { when: 'warrant', if: { fact: 'event.contact', is: 'grell' }, effect: [{ kill: 1 }] },
  ],
  [
    'Once a turn, pay $100 to gain 1 fuel.',
    { when: 'activated', uses: 'once-a-turn', cost: { money: 100 }, effect: [{ 'gain-fuel': 1 }] },
  ],
];

const TRUE = [...STEPS.map(option), ...ABILITIES.map(upgrade)];
const textOf = (card) => (card.options?.only ?? card).text;
const retold = (card, text) =>
  card.options ? { ...card, options: { only: { ...card.options.only, text } } } : { ...card, text };

test('everyday wordings of each verb and setting agree with it', () => {
  const doubted = verdictsOn(TRUE).flatMap((problems, at) =>
    problems.length > 0 ? `${textOf(TRUE[at])} ${said(problems)}` : [],
  );
  expect(doubted).toEqual([]);
});

test('none agrees with a wrong number in it', () => {
  const wrong = TRUE.filter((card) => /\d/.test(textOf(card))).map((card) =>
    retold(
      card,
      textOf(card).replace(/\d+(?=\D*$)/, (number) => Number(number) + 5),
    ),
  );
  expect(verdictsOn(wrong).flatMap((problems, at) => (problems.length > 0 ? [] : textOf(wrong[at])))).toEqual([]);
});

test("none agrees with another verb's effect", () => {
  const swapped = [1, 2, 3].flatMap((shift) =>
    STEPS.flatMap(([text, ...own], at) => {
      const [, ...effect] = STEPS[(at + shift) % STEPS.length];
      return JSON.stringify(own) === JSON.stringify(effect) ? [] : option([text, ...effect]);
    }),
  );
  const rounds = [swapped.slice(0, 35), swapped.slice(35, 70), swapped.slice(70)];
  const passed = rounds.flatMap((cards) =>
    verdictsOn(cards).flatMap((problems, at) => (problems.length > 0 ? [] : JSON.stringify(cards[at].options.only))),
  );
  expect(passed).toEqual([]);
});

test("a story's abilities are each player's, and an upgrade's are not", () => {
  const piece = { text: 'Each player has a haven.', abilities: [{ modify: { rule: 'havens', to: true } }] };
  const codesIn = (content) => problemsIn({ '/a.pack.yaml': { game: 'firefly', ...content } }).map(({ code }) => code);
  expect(codesIn({ stories: { 'clear-the-debt': piece } })).toEqual([]);
  expect(codesIn({ cards: { 'false-deck': piece } })).toContain('text-mismatch');
});

test('a text typed as it is printed is held to the outcome and the cost, and is printed once', () => {
  const nav = (only) => ({ deck: 'border-nav', options: { only } });
  const right = {
    text: 'Spend 1 fuel. Lose 1 part. Full Stop.',
    cost: { fuel: 1 },
    effect: [{ 'lose-parts': 1 }],
    outcome: 'full-stop',
  };
  const cards = [
    right,
    { text: 'Keep Flying.' },
    { ...right, outcome: 'evade' },
    { ...right, cost: { fuel: 2 } },
    { ...right, text: 'Full Stop.' },
  ];
  expect(verdictsOn(cards.map(nav)).map(said)).toEqual([
    '',
    '',
    'The text says Full Stop; the `outcome` is Evade.',
    'The text says 1 fuel; the `cost` is 2 fuel.',
    expect.stringMatching(/leaves out.*Lose 1 part/),
  ]);
  const scenario = bundled('orrery:firefly/standard.scenario.yaml');
  expect(printed(nav(right), scenario)).toBe('Only: Spend 1 fuel. Lose 1 part. Full Stop.');
});

test('another skill is a mismatch, and a kind of job that the effect does not ask for is not passed', () => {
  const wrong = [
    ['Fight +2.', by('tech-bonus', 2)],
    ['When you complete a Crime job, gain $200.', { when: 'complete', effect: [{ 'gain-money': 200 }] }],
  ];
  expect(verdictsOn(wrong.map(upgrade)).map((problems) => problems[0]?.code)).toEqual([
    'text-mismatch',
    'text-unverified',
  ]);
});

test.each(['While you are Solid, Fight +1.', 'Solid: Fight +1.'])("a contact's power may say %j", (text) => {
  const codesWith = (amount) =>
    problemsIn({
      '/a.pack.yaml': { game: 'firefly', contacts: { arkin: { text, abilities: [by('fight-bonus', amount)] } } },
    }).map(({ code }) => code);
  expect([codesWith(1), codesWith(2)]).toEqual([[], ['text-mismatch']]);
});

const NESTED = `game: firefly
cards:
  toll:
    deck: border-nav
    options:
      haggle:
        cost: { money: 100 }
        test:
          skill: negotiate
          results:
            - outcome: full-stop
            - from: 6
              text: Gain $300. # the refund
              effect: [{ gain-money: 200 }]
      wait: { outcome: full-stop }
`;

test("a result's text is checked on its own words, and each fix changes only that result", () => {
  const files = filesOf({ '/a.pack.yaml': NESTED });
  const [problem, ...others] = checkFile(files, '/a.pack.yaml');
  expect(others).toEqual([]);
  expect(problem.code).toBe('text-mismatch');
  expect(NESTED.slice(problem.span.start, problem.span.end)).toBe('$300');
  const fixed = Object.fromEntries(problem.fixes(files).map(({ title, splice }) => [title, spliced(NESTED, splice)]));
  expect(fixed['Change the text to 200']).toBe(NESTED.replace('$300', '$200'));
  expect(fixed['Change the effect to 300']).toBe(NESTED.replace('money: 200', 'money: 300'));
  const waived = fixed['Waive this until the text or the effect changes'];
  expect(parse(waived).cards.toll.options.haggle.test.results[1].waiver).toMatch(/^ok-/);
  for (const text of Object.values(fixed)) expect(problemsIn({ '/a.pack.yaml': text })).toEqual([]);
  expect(problemsIn({ '/a.pack.yaml': waived.replace('money: 200', 'money: 250') })).toHaveLength(1);
});

test('a card prints its numbers and outcomes from its data', () => {
  const scenario = bundled('orrery:firefly/standard.scenario.yaml');
  const face = (id) => printed(scenario.program.card(id), scenario).split('\n');
  expect(face('wren')).toEqual(['Tech 1', 'Pilot, Moral']);
  expect(face('lane-toll')).toEqual(['Pay up (pay $100): Keep Flying.', 'Queue: Full Stop.']);
  expect(face('tripped-alarm')).toEqual([
    'Cut the wire: Tech test. 1-3: Warrant Issued. 4-6: Botched. 7+: Proceed.',
    'Scatter: Botched.',
    'Ace: mechanic.',
  ]);
});

test('what the data adds to a card counts towards its overflow', () => {
  const options = Object.fromEntries(
    [...'abcdefghij'].map((id) => [
      `${id}-very-long-way-round-the-houses`,
      { cost: { money: 100, fuel: 1, parts: 2 }, effect: [{ 'gain-cargo': 1 }, { kill: 1 }], outcome: 'botched' },
    ]),
  );
  const problems = problemsIn({
    '/a.pack.yaml': { game: 'firefly', cards: { wordy: { deck: 'misbehave', options } } },
  });
  expect(problems.map(({ code }) => code)).toContain('text-overflow');
});
