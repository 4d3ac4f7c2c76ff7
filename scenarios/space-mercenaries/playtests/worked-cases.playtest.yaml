# The published examples, and three more. Squares and dice that they show only in pictures are ours.
format: 1
scenario: ./shop.scenario.yaml
playtests:
  - name: 1. Armor, a Missile and a Laser Cannon leave 1 of 15, and give 5 shields
    covers: [SM-ITEM-1, SM-SETUP-5]
    with: { mode: slow }
    steps:
      - { buy: reinforcement-armor, by: red }
      - { buy: missile, by: red }
      - { buy: laser-cannon, by: red }
      - expect: { red.budget: 1 }
      - { ready: true, by: red }
      - { ready: true, by: purple }
      - expect: { red.shields: 5, purple.shields: 4 }
      - refuse: { buy: generator, by: red }

  - name: 2. With an asteroid on a2, none goes on a1 or b1
    covers: [SM-SETUP-10, SM-SETUP-11]
    with: { players: 4, rules: { asteroids: 2, asteroids-per-player: 0 } }
    steps:
      - set: { asteroids: [a2], dice: [1, 1, 2, 1, 3, 3] }
      - { ready: true, by: red }
      - { ready: true, by: purple }
      - { ready: true, by: green }
      - { ready: true, by: yellow }
      - expect: { asteroids: [a2, c3] }

  - name: 3. Turn 1 takes the 5, turn 2 the 2, and turn 3 brings a new leader and a new roll
    covers: [SM-TURN-1, SM-ENERGY-1, SM-ENERGY-3, SM-TURN-7]
    with: { mode: slow }
    steps:
      - set: { dice: [2, 4, 3, 3, 3, 1, 2, 5, 3, 3] }
      - { ready: true, by: red }
      - { ready: true, by: purple }
      - expect: { red.dice: [2, 5], purple.dice: [3, 3] }
      - { program: { die: 5, slots: [north, south, east, west, north] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.at: a2, red.shields: 4, red.dice: [2], leader: red }
      - { refuse: { program: { die: 5 }, by: red }, because: SM-ENERGY-3 }
      - set: { dice: [6, 1, 4, 4] }
      - { program: { die: 2 }, by: red }
      - { program: {}, by: purple }
      - expect: { leader: purple, purple.dice: [6, 1], red.dice: [4, 4] }

  - name: 4. One move north on 3 energy, and the other 2 lapse
    covers: [SM-TURN-3, SM-ENERGY-5]
    steps:
      - set: { phase: program, asteroids: [], red.dice: [3, 3], purple.dice: [1, 1] }
      - { program: { slots: [north, blank, blank, blank, blank] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.at: a2, red.energy: 0, red.energy-bonus: 0 }

  - name: 5. Two ships make for c3, and the leader puts Purple first
    covers: [SM-TURN-6, SM-TURN-9]
    steps:
      - set: { phase: program, asteroids: [], red.at: c2, purple.at: d3, red.dice: [1], purple.dice: [1] }
      - { program: { slots: [north] }, by: red }
      - { program: { slots: [west] }, by: purple }
      - expect: { question: tie, deciding: [red] }
      - choose: purple
      - expect: { purple.at: c3, red.at: c2, red.shields: 3, purple.shields: 3 }

  - name: 6. A roll of 2 and 4 fills b4 and d2, and 3 more are due
    covers: [SM-SETUP-9, SM-RULING-9]
    steps:
      - set: { dice: [2, 4, 2, 2, 3, 3, 4, 4, 3, 1] }
      - { ready: true, by: red }
      - { ready: true, by: purple }
      - expect: { asteroids: [b4, d2, b2, c3, d4] }

  - name: 7. A Missile on 1 energy costs 2 shields
    covers: [SM-ENERGY-6]
    steps:
      - set: { red.items: [missile], phase: program, red.dice: [1], purple.dice: [1] }
      - { program: { slots: [{ missile: north }] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.shields: 2 }

  - name: 8. A Reflector Shield sends a Missile back
    covers: [SM-ITEM-7]
    steps:
      - set: { red.items: [missile], purple.items: [reflector-shield], phase: program, asteroids: [] }
      - set: { purple.at: a4, red.dice: [3], purple.dice: [2] }
      - { program: { slots: [{ missile: north }] }, by: red }
      - { program: { slots: [reflector-shield] }, by: purple }
      - expect: { purple.shields: 4, red.shields: 2 }
