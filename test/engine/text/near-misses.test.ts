// Texts that are one word from the truth, each beside the effect that it does describe.
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { problemsOfEach, verdictOf } from '../../support/card-text';

const KINDS = { cards: { deck: 'bonus' }, tiles: { kind: 'hazard', count: 0 }, pilots: {} };
const card = (effect, more = '') => ['cards', `{effect: [${effect}], ${more}}`];
const pilot = (timing, effect = 'reload: 1') => ['pilots', `{abilities: [{${timing}, effect: [${effect}]}]}`];
const tile = (effect) => ['tiles', `{abilities: [{when: rest-here, effect: [${effect}]}]}`];
const onLanding = (effect) => pilot('when: land, whose: other', effect);
const damage = (who) => `damage: {amount: 1, who: ${who}}`;
const guarded = (condition) => card(`{if: ${condition}, then: [repair: 2]}`);
const lasting = (until) => card(`modify: {rule: hand-limit, to: 9, until: ${until}}`);
const draws = (amount) => card(`draw: {deck: bonus, amount: ${amount}}`);

const NO_SHIELDS = '{fact: you.shields, is: 0}';
const THEY_HAVE_NONE = 'when: land, whose: other, if: {fact: event.player.shields, is: 0}';
const EACH_REPAIRS = 'repair: {amount: 1, who: each-player}';
const EACH_ROLLS = card('{for-each: {player: {}, as: p}, do: [roll: 6, damage: {amount: {fact: die}, who: p}]}');
const CHOSEN = 'repair: {amount: 2, who: chosen}';
const BOTH = 'Choose a player. That player repairs 2 shields and reloads 1 weapon.';
const RECOVERY = '{fact: event.enemy, is: none}';

function problemsOf(text, [key, rules]) {
  return problemsOfEach([{ key, id: 'piece', piece: { ...KINDS[key], text, ...parse(rules) } }])[0];
}

test.each([
  [
    'When another player lands, that player takes 1 damage.',
    onLanding('damage: 1'),
    'sets it off; the effect is for you',
  ],
  ['When another player lands, they take 1 damage.', onLanding('damage: 1'), 'sets it off'],
  ['When another ship lands, it takes 1 damage.', onLanding('damage: 1'), 'sets it off'],
  ['When another player lands, deal 1 damage to them.', onLanding('damage: 1'), 'sets it off'],
  ['When another player lands, they warp to your tile.', onLanding('warp: {to: you}'), 'sets it off'],
  ['Each player rolls a die and takes 1 damage.', card(`roll, ${damage('each-player')}`), 'rolls once for all'],
  ['Each other player who lands takes 1 damage.', onLanding('damage: 1'), 'sets it off'],
  ['When another player lands, they take 1 damage.', onLanding(damage('chosen')), 'for one chosen player'],
  ['When another player lands, they take 1 damage.', onLanding(damage('each-player')), 'for each player'],
  ['When another player lands, each player takes 1 damage.', onLanding('damage: 1'), 'for you alone'],
  [
    'When another player lands, you take 1 damage.',
    onLanding(damage('event.player')),
    'for the player who sets it off',
  ],
  ['When any player lands, reload 1 weapon.', onLanding('reload: 1'), 'when another player lands'],
  ['When another player lands, reload 1 weapon.', pilot('when: land, whose: any'), 'when any player lands'],
  ['If another player has no shields, repair 2.', guarded(NO_SHIELDS), 'asks if you have no shields'],
  ['If any player has no shields, repair 2.', guarded(NO_SHIELDS), 'asks if you have no shields'],
  ['If another player is on a moon, repair 2.', guarded('{at: moon}'), 'asks if you are on a moon'],
  ['When another player lands, if you have no shields, reload 1 weapon.', pilot(THEY_HAVE_NONE), 'another player'],
  ['If you have exactly 3 shields, repair 2.', guarded('{fact: you.shields, below: 4}'), 'less than 4'],
  ['If you have 3 shields exactly, repair 2.', guarded('{fact: you.shields, above: 2}'), 'at least 3'],
  ['Draw a bonus card. Then draw another.', draws(1), 'comes to 2 in all; the effect draws 1'],
  ['Draw two bonus cards, then another.', draws(2), 'comes to 3'],
  ['Repair a shield. Then repair another shield.', card('repair: 1'), 'comes to 2'],
  ['After you take damage, reload 1 weapon.', pilot('before: damage'), 'before it happens'],
  ['After a battle, reload 1 weapon.', pilot('before: battle'), 'before it happens'],
  ['Before you land, reload 1 weapon.', pilot('when: land'), 'after it has happened'],
  ['Your hand limit is 9 until your next turn.', lasting('turn-start'), "any player's next turn"],
  ['Until your next turn your hand limit is 9.', lasting('turn-start'), "any player's next turn"],
  ['Your hand limit is 9 until you land.', lasting('land'), 'until any player lands'],
  ['Your hand limit is 9 until any player lands.', lasting('{when: land}'), 'until you land'],
  ['Your hand limit is 9 until another player lands.', lasting('land'), 'until any player lands'],
  ['When you rest here, every ship on this tile takes 1 damage.', tile(damage('each-player')), 'on any tile'],
  ['Every ship here takes 1 damage.', tile(damage('each-player')), 'on any tile'],
  ['When you rest here, every ship takes 1 damage.', tile('damage: 1'), 'for you alone'],
  ['Every ship that rests here takes 1 damage.', tile(damage('each-player')), 'sets it off'],
  ['When you win a battle, reload 1 weapon.', pilot('when: mission-won'), 'both a recovery and a battle'],
  ['When you win a recovery, reload 1 weapon.', pilot('when: mission-won'), 'both a recovery and a battle'],
  ['When you win a battle, reload 1 weapon.', pilot(`when: mission-won, if: ${RECOVERY}`), 'only a recovery'],
  ['Play during a battle. Refuel.', card('refuel', 'play: {during: mission}'), 'both a recovery and a battle'],
  ['When you fall off the edge, reload 1 weapon.', pilot('when: fall'), 'into the black hole'],
  ['Each player may repair 1 shield.', card(`may: [${EACH_REPAIRS}]`), 'only you decide'],
  ['Choose a player. That player may repair 2 shields.', card(`may: [${CHOSEN}]`), 'only you decide'],
  ['Repair 2 shields, even if you are not on a planet.', guarded('{not: {at: planet}}'), 'leaves out a condition'],
  [BOTH, card(`${CHOSEN}, reload: 1`), 'The text says one chosen player; the effect is for you alone.'],
  ['Each opponent takes 1 damage. (Shields first.)', card(`${damage('each-other')}, gain-actions: 1`), 'leaves out'],
  ['Each opponent takes 1 damage. (Shields first.)', card(`${damage('each-other')}, repair: 1`), 'leaves out'],
])('"%s" against %j is a mismatch', (text, piece, message) => {
  const problems = problemsOf(text, piece).filter(({ code }) => code.startsWith('text'));
  expect(problems).toMatchObject([{ code: 'text-mismatch', message: expect.stringContaining(message) }]);
});

test.each([
  ['When another player lands, they take 1 damage.', onLanding(damage('event.player'))],
  ['When another player lands, you take 1 damage.', onLanding('damage: 1')],
  ['When another player lands, they lose 1 weapon.', onLanding('add: {event.player.weapons: -1}')],
  ['When you land, take 1 damage.', pilot('when: land', damage('event.player'))],
  ['When another player lands, you deal 1 damage to them.', onLanding(damage('event.player'))],
  ['When another player lands, warp to them.', onLanding('warp: {to: event.player}')],
  ["When another player lands, warp to that player's tile.", onLanding('warp: {to: event.player}')],
  ['Reload 1 weapon for each other player who lands.', onLanding('reload: 1')],
  ['When you fall off the edge, reload 1 weapon.', pilot('when: fall, if: {not: {fact: event.into, is: black-hole}}')],
  [
    'When you win a mission against a base, refuel.',
    pilot('when: mission-won, if: {fact: event.enemy, is: base}', 'refuel'),
  ],
  ['When an opponent lands, reload 1 weapon.', onLanding('reload: 1')],
  ['When another player lands, if they have no shields, reload 1 weapon.', pilot(THEY_HAVE_NONE)],
  ['If a ship that rests here has no shields, it takes 1 damage.', tile(`{if: ${NO_SHIELDS}, then: [damage: 1]}`)],
  ['If you have exactly 3 shields, repair 2.', guarded('{fact: you.shields, is: 3}')],
  ['Draw a bonus card. Then draw another.', draws(2)],
  ['Draw a bonus card and then another bonus card.', draws(2)],
  ['Draw a bonus card. Then draw another bonus card.', card('draw: {deck: bonus}, draw: {deck: bonus}')],
  ['Before you take damage, reload 1 weapon.', pilot('before: damage')],
  ['After a battle, reload 1 weapon.', pilot('when: battle')],
  ['Your hand limit is 9 until your next turn.', lasting('{when: turn-start}')],
  ['Until any player lands your hand limit is 9.', lasting('land')],
  ['Your hand limit is 9 until the end of your turn.', lasting('turn-end')],
  ['When you rest here, every ship on this tile takes 1 damage.', tile(damage('{player: {within: 0, of: here}}'))],
  ['Every ship that rests here takes 1 damage.', tile('damage: 1')],
  ['When you win a battle, reload 1 weapon.', pilot(`when: mission-won, if: {not: ${RECOVERY}}`)],
  ['When you win a recovery, reload 1 weapon.', pilot(`when: mission-won, if: ${RECOVERY}`)],
  ['When you win a mission, reload 1 weapon.', pilot('when: mission-won')],
  ['You may have each player repair 1 shield.', card(`may: [${EACH_REPAIRS}]`)],
  ['Repair 2 shields, even if you are not on a planet.', card('repair: 2')],
  ['Even when you are on a moon or on a planet, repair 2 shields.', card('repair: 2')],
  ['Starting with you, each player draws a bonus card.', card('draw: {deck: bonus, who: each-player}')],
  ['In turn order, each player repairs 1 shield.', card(EACH_REPAIRS)],
  ['Each player rolls a die and takes that much damage.', EACH_ROLLS],
  [BOTH, card(`${CHOSEN}, reload: {amount: 1, who: chosen}`)],
  ['When you play this, repair 2 shields.', card('repair: 2')],
  ['When this card is played, repair 2 shields.', card('repair: 2')],
  ['When played, repair 2 shields.', card('repair: 2')],
])('"%s" agrees with %j', (text, piece) => {
  expect(
    problemsOf(text, piece)
      .filter(({ code }) => code !== 'unused')
      .map(({ message }) => message),
  ).toEqual([]);
});

test.each([
  ['If you have 3 shields, repair 2.', guarded('{fact: you.shields, below: 4}')],
  ['Each player who has no shields repairs 1 shield.', card(`{if: ${NO_SHIELDS}, then: [${EACH_REPAIRS}]}`)],
  ['Draw a bonus card. Draw a bonus card.', draws(1)],
  ['Draw a bonus card. Then draw again.', draws(2)],
  [
    'When another player lands, they take 1 damage and reload 1 weapon.',
    onLanding(`${damage('event.player')}, reload: 1`),
  ],
  ['Draw a bonus card. You may draw another.', draws(2)],
  ['When you would take damage, reload 1 weapon.', pilot('when: damage')],
  ['Each player repairs 1 shield or refuels.', card(`choose: [[${EACH_REPAIRS}], [refuel: {who: each-player}]]`)],
  ['Each player pays 1 weapon to repair 1 shield.', card(EACH_REPAIRS, 'cost: {weapons: 1}')],
  ['Repair 2 shields, even if that breaks the rules.', card('repair: 2')],
  ['Starting with the player to your left, each player repairs 1 shield.', card(EACH_REPAIRS)],
  ['Roll a die. Each player takes that much damage.', EACH_ROLLS],
])('"%s" against %j is unverified', (text, piece) => {
  expect(verdictOf(problemsOf(text, piece))).toBe('unverified');
});
