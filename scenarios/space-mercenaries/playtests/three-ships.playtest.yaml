# What takes a third ship to show.
format: 1
scenario: ./three.scenario.yaml
playtests:
  - name: Three players can fly into the grey zone
    covers: [SM-SETUP-7]
    steps:
      - set: { red.at: e1 }
      - { program: { slots: [east] }, by: red }
      - { program: {}, by: purple }
      - { program: {}, by: green }
      - expect: { red.at: f1 }

  - name: The lead passes to the next seat every 2 turns
    covers: [SM-TURN-7]
    steps:
      - { program: {}, by: red }
      - { program: {}, by: purple }
      - { program: {}, by: green }
      - expect: { leader: red }
      - set: { dice: [1, 1, 1, 1, 1, 1] }
      - { program: {}, by: red }
      - { program: {}, by: purple }
      - { program: {}, by: green }
      - expect: { leader: purple }
      - { program: {}, by: red }
      - { program: {}, by: purple }
      - { program: {}, by: green }
      - expect: { leader: purple }
      - { program: {}, by: red }
      - { program: {}, by: purple }
      - { program: {}, by: green }
      - expect: { leader: green }

  - name: A fallen ship takes its tokens and its program with it, and the game goes on
    covers: [SM-RULING-4, SM-WIN-1]
    steps:
      - set: { red.items: [laser-cannon], green.items: [missile], green.shields: 1, green.tokens.mine: [c3] }
      - { program: { slots: [{ laser-cannon: north }] }, by: red }
      - { program: {}, by: purple }
      - { program: { slots: [blank, { missile: east }] }, by: green }
      - expect: { ships: [red, purple], green.at: none, tokens.mine: [], purple.shields: 4, outcome: playing }
      - expect: { deciding: [red, purple] }

  - name: A leader who falls passes the lead on at once
    covers: [SM-RULING-18]
    steps:
      - set: { green.items: [laser-cannon], red.shields: 1, purple.at: c6 }
      - { program: {}, by: red }
      - { program: { slots: [blank, west] }, by: purple }
      - { program: { slots: [{ laser-cannon: south }, east] }, by: green }
      - expect: { leader: purple, question: tie, deciding: [purple] }

  - name: The lead skips a fallen player
    covers: [SM-RULING-18, SM-TURN-7]
    steps:
      - set: { purple.at: none }
      - { program: {}, by: red }
      - { program: {}, by: green }
      - { program: {}, by: red }
      - { program: {}, by: green }
      - expect: { leader: green }

  - name: The leader orders three tied moves one at a time
    covers: [SM-TURN-6]
    steps:
      - set: { red.at: c2, purple.at: d3, green.at: b3 }
      - { program: { slots: [north] }, by: red }
      - { program: { slots: [west] }, by: purple }
      - { program: { slots: [east] }, by: green }
      - choose: green
      - expect: { green.at: c3, green.shields: 2, red.shields: 3, purple.shields: 3 }

  - name: A shot ends at the first ship
    covers: [SM-RULING-10]
    steps:
      - set: { red.items: [laser-cannon], purple.at: a3 }
      - { program: { slots: [{ laser-cannon: north }] }, by: red }
      - { program: {}, by: purple }
      - { program: {}, by: green }
      - expect: { purple.shields: 3, green.shields: 4 }

  - name: Multi-Cannon hits every neighbour
    steps:
      - set: { red.items: [multi-cannon], red.at: c3, purple.at: d4, green.at: c2 }
      - { program: { slots: [multi-cannon] }, by: red }
      - { program: {}, by: purple }
      - { program: {}, by: green }
      - expect: { purple.shields: 3, green.shields: 3, red.shields: 4 }

  - name: Move Asteroid hits only the enemy closest to the asteroid
    covers: [SM-ITEM-13]
    steps:
      - set: { red.items: [move-asteroid], purple.at: b1, green.at: d1, asteroids: [f1] }
      - { program: { slots: [{ move-asteroid: east }] }, by: red }
      - { program: {}, by: purple }
      - { program: {}, by: green }
      - expect: { green.shields: 3, purple.shields: 4, asteroids: [f1] }

  - name: Ray Extractor drains only the ship that it hits
    covers: [SM-ITEM-8]
    steps:
      - set: { red.items: [ray-extractor], purple.at: a2 }
      - { program: { slots: [{ ray-extractor: north }] }, by: red }
      - { program: {}, by: purple }
      - { program: {}, by: green }
      - expect: { red.energy-bonus: 1, purple.energy-bonus: -1, green.energy-bonus: 0 }

  - name: Ray Extractor drains nothing from a ship that it destroys
    covers: [SM-ITEM-8, SM-RULING-4]
    steps:
      - set: { red.items: [ray-extractor], purple.at: a2, purple.shields: 1 }
      - { program: { slots: [{ ray-extractor: north }] }, by: red }
      - { program: {}, by: purple }
      - { program: {}, by: green }
      - expect: { ships: [red, green], red.energy-bonus: 0 }

  - name: A lead that a fallen player has passed on passes again at the usual time
    covers: [SM-RULING-18, SM-TURN-7]
    steps:
      - set: { green.items: [laser-cannon], red.shields: 1 }
      - { program: {}, by: red }
      - { program: {}, by: purple }
      - { program: { slots: [{ laser-cannon: south }] }, by: green }
      - expect: { leader: purple }
      - { program: {}, by: purple }
      - { program: {}, by: green }
      - expect: { leader: green }
