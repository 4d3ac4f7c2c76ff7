// A game of one round that a die decides, so that the lab's tests are quick and do not depend on how well bots play.
export const DICE = `game: space-borne
name: Dice
mode: rookie
players: [{ color: red, pilot: jack }, { color: blue, pilot: ryder }]
rules:
  shields: 3
counters:
  luck: { max: 10 }
goals:
  kind: { text: The die is kind., outcome: won, when: round-end, if: { fact: luck, below: { rule: shields } } }
  unkind: { text: The die is unkind., outcome: lost, when: turn-start, if: { fact: round, is: 2 } }
abilities:
  - { when: setup, effect: [{ add: { luck: { roll: 10 } } }] }
`;

/** Its second step fails under any other number of shields. */
export const DICE_PLAYTEST = `scenario: ./dice.scenario.yaml
playtests:
  - name: Red starts with three shields
    steps:
      - note: Nobody has moved.
      - expect: { red.shields: 3 }
`;

/** More abilities, with which a game that rolls a 10 never ends its first turn. */
export const LOOP = `  - { when: turn-end, if: { fact: luck, is: 10 }, effect: [refuel] }
  - { when: refuel, if: { fact: luck, is: 10 }, effect: [refuel] }
`;
