# The shop, and the laying out of the board.
format: 1
scenario: ./shop.scenario.yaml
playtests:
  - name: Two players start on the white portals with 4 shields
    covers: [SM-SETUP-1, SM-SETUP-6, SM-SETUP-8]
    steps:
      - { ready: true, by: red }
      - { ready: true, by: purple }
      - expect: { ships: [red, purple], red.at: a1, purple.at: e5, red.shields: 4, purple.shields: 4, phase: program }

  - name: Three players start in the corners of the grey zone
    covers: [SM-SETUP-1, SM-SETUP-7, SM-SETUP-8, SM-SETUP-9]
    with: { players: 3 }
    steps:
      - { ready: true, by: red }
      - { ready: true, by: purple }
      - { ready: true, by: green }
      - expect: { red.at: a1, purple.at: f6, green.at: a6, asteroids.size: 7 }

  - name: Four players fill the corners, and get 9 asteroids
    covers: [SM-SETUP-1, SM-SETUP-8, SM-SETUP-9]
    with: { players: 4 }
    steps:
      - { ready: true, by: red }
      - { ready: true, by: purple }
      - { ready: true, by: green }
      - { ready: true, by: yellow }
      - expect: { red.at: a1, purple.at: f6, green.at: a6, yellow.at: f1, asteroids.size: 9 }

  - name: With two players the grey zone is off the board
    covers: [SM-SETUP-7]
    steps:
      - set: { phase: program, asteroids: [], red.dice: [1], purple.dice: [1] }
      - { program: {}, by: red }
      - { program: { slots: [east] }, by: purple }
      - expect: { purple.at: e5 }

  - name: A setting opens the grey zone to two
    covers: [SM-SETUP-7]
    with: { rules: { grey-zone-players: 2 } }
    steps:
      - expect: { purple.at: f6 }

  - name: A medium game gives everyone 20
    covers: [SM-SETUP-2]
    steps:
      - expect: { red.budget: 20, purple.budget: 20 }

  - name: A slow game gives everyone 15
    covers: [SM-SETUP-2]
    with: { mode: slow }
    steps:
      - expect: { red.budget: 15, purple.budget: 15 }

  - name: A quick game gives everyone 25
    covers: [SM-SETUP-2]
    with: { mode: quick }
    steps:
      - expect: { red.budget: 25, purple.budget: 25 }

  - name: Everyone shops at once, and purchases do nothing until all have finished
    covers: [SM-SETUP-3]
    steps:
      - { buy: super-loaded, by: red }
      - { buy: mine, by: purple }
      - { ready: true, by: red }
      - expect: { phase: shop, deciding: [purple], red.energy-bonus: 0 }
      - { refuse: { buy: mine, by: red }, because: SM-SETUP-3 }
      - { ready: true, by: purple }
      - expect: { phase: program, red.energy-bonus: 1, purple.items: [mine] }

  - name: Nothing can be bought beyond the budget, and an item can be put back
    covers: [SM-SETUP-4]
    steps:
      - { buy: ionic-cannon, by: red }
      - { buy: missile, by: red }
      - { buy: laser-cannon, by: red }
      - { refuse: { buy: multi-cannon, by: red }, because: SM-SETUP-4 }
      - { put-back: ionic-cannon, by: red }
      - { buy: multi-cannon, by: red }
      - expect: { red.items: [missile, laser-cannon, multi-cannon], red.budget: 5 }
      - { refuse: { put-back: ionic-cannon, by: red }, because: SM-SETUP-4 }

  - name: A ninth item is refused, though it could be paid for
    covers: [SM-SETUP-4]
    with: { mode: quick }
    steps:
      - { buy: short-cannon-1, by: red }
      - { buy: short-cannon-2, by: red }
      - { buy: diagonal-propulsors, by: red }
      - { buy: generator, by: red }
      - { buy: save-energy, by: red }
      - { buy: meteorical-project, by: red }
      - { buy: mine, by: red }
      - { buy: turbo-engines, by: red }
      - expect: { red.budget: 7 }
      - { refuse: { buy: repulsing-shield, by: red }, because: SM-SETUP-4 }

  - name: Buying may stop early, and what is left buys nothing later
    covers: [SM-SETUP-5, SM-RULING-1]
    steps:
      - { ready: true, by: red }
      - { ready: true, by: purple }
      - expect: { red.items: [], phase: program }
      - refuse: { buy: mine, by: red }

  - name: Only Armor and Super Loaded can be bought again
    covers: [SM-RULING-2, SM-ITEM-1, SM-ITEM-2]
    steps:
      - { buy: mine, by: red }
      - { buy: reinforcement-armor, by: red }
      - { buy: reinforcement-armor, by: red }
      - { refuse: { buy: mine, by: red }, because: SM-RULING-2 }
      - { buy: super-loaded, by: purple }
      - { buy: super-loaded, by: purple }
      - { ready: true, by: red }
      - { ready: true, by: purple }
      - expect: { red.shields: 6, red.energy-bonus: 0, purple.shields: 4, purple.energy-bonus: 2 }

  - name: An item with a higher count can be bought again
    covers: [SM-RULING-2]
    with: { cards: { mine: { count: 2 } } }
    steps:
      - { buy: mine, by: red }
      - { buy: mine, by: red }
      - { refuse: { buy: mine, by: red }, because: SM-RULING-2 }

  - name: The Simple Move is not for sale
    covers: [SM-TURN-2]
    steps:
      - { refuse: { buy: simple-move, by: red }, because: SM-TURN-2 }

  - name: Both players can buy the same items, of any faction
    covers: [SM-RULING-17]
    steps:
      - { buy: taukad-armament, by: red }
      - { buy: engineer-portal, by: red }
      - { buy: ray-extractor, by: red }
      - { buy: taukad-armament, by: purple }
      - { buy: engineer-portal, by: purple }
      - { buy: ray-extractor, by: purple }
      - expect: { red.budget: 7, purple.budget: 7 }

  - name: Generator, Super Loaded, Mine and Energy Node are four items
    covers: [SM-RULING-16]
    steps:
      - { buy: generator, by: red }
      - { buy: mine, by: red }
      - { buy: energy-node, by: red }
      - { buy: super-loaded, by: purple }
      - { ready: true, by: red }
      - { ready: true, by: purple }
      - expect: { question: reroll, deciding: [red], red.energy-bonus: 0 }
      - decline
      - expect: { question: program, purple.energy-bonus: 1 }

  - name: Rolls that are out of play, taken or on a ship are skipped
    covers: [SM-SETUP-9, SM-SETUP-10, SM-RULING-9]
    steps:
      - set: { dice: [6, 2, 5, 5, 3, 3, 3, 3, 2, 4, 4, 2, 3, 1] }
      - { ready: true, by: red }
      - { ready: true, by: purple }
      - expect: { asteroids: [c3, b4, d2, c1, a3] }

  - name: The mirrored square is left empty when no more are due
    covers: [SM-RULING-9]
    with: { rules: { asteroids-per-player: 0 } }
    steps:
      - set: { dice: [2, 4] }
      - { ready: true, by: red }
      - { ready: true, by: purple }
      - expect: { asteroids: [b4] }

  - name: Under the other reading, a roll places one asteroid
    covers: [SM-RULING-9]
    with: { rules: { asteroids: 2, asteroids-per-player: 0, mirrored-asteroids: false } }
    steps:
      - set: { dice: [2, 4, 3, 1] }
      - { ready: true, by: red }
      - { ready: true, by: purple }
      - expect: { asteroids: [b4, c1] }

  - name: One roll cannot close both of a ship's ways out
    covers: [SM-SETUP-11]
    with: { rules: { asteroids: 2, asteroids-per-player: 0 } }
    steps:
      - set: { dice: [4, 5, 3, 3] }
      - { ready: true, by: red }
      - { ready: true, by: purple }
      - expect: { asteroids: [d5, c3] }

  - name: A scenario may say who leads first
    covers: [SM-SETUP-12]
    with: { given: { leader: purple } }
    steps:
      - set: { dice: [2, 4, 3, 3, 3, 1, 1, 2, 5, 6] }
      - { ready: true, by: red }
      - { ready: true, by: purple }
      - expect: { leader: purple, purple.dice: [1, 2], red.dice: [5, 6] }

  - name: A portal or a printed symbol does nothing to a ship
    covers: [SM-SETUP-13]
    with: { tiles: { emblem: { picture: star } }, board: { tiles: { e4: emblem } } }
    steps:
      - set: { phase: program, asteroids: [], red.at: e3, purple.at: b2, red.dice: [2], purple.dice: [1] }
      - { program: { slots: [north, north] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.at: e5, red.shields: 4, red.energy-bonus: 0 }
