# Each piece of the sample expansion.
format: 1
scenario: ./scrapyard-table.scenario.yaml
playtests:
  - name: The Fork Cannon hits at the tip of each prong
    steps:
      - set: { red.items: [fork-cannon], red.at: b1, purple.at: a3, green.at: c3 }
      - { program: { slots: [{ fork-cannon: north }] }, by: red }
      - { program: {}, by: purple }
      - { program: {}, by: green }
      - expect: { purple.shields: 3, green.shields: 3 }

  - name: A ship on the Fork's shared square is hit once, and covers both prongs
    steps:
      - set: { red.items: [fork-cannon], red.at: b1, purple.at: b2, green.at: c3 }
      - { program: { slots: [{ fork-cannon: north }] }, by: red }
      - { program: {}, by: purple }
      - { program: {}, by: green }
      - expect: { purple.shields: 3, green.shields: 4 }

  - name: The Railgun passes asteroids and ships
    steps:
      - set: { red.items: [railgun], asteroids: [a2], purple.at: a4 }
      - { program: { slots: [{ railgun: north }] }, by: red }
      - { program: {}, by: purple }
      - { program: {}, by: green }
      - expect: { purple.shields: 2, green.shields: 2 }

  - name: The Minelayer leaves a Mine where the ship was
    steps:
      - set: { red.items: [minelayer] }
      - { program: { slots: [{ minelayer: east }, { minelayer: north }] }, by: red }
      - { program: {}, by: purple }
      - { program: {}, by: green }
      - expect: { red.at: b2, red.tokens.mine: [a1, b1] }

  - name: A Sentry fires at its own neighbours, and a player has one
    steps:
      - set: { red.items: [sentry], purple.at: c3 }
      - { program: { slots: [{ sentry: north-east }, { sentry: north }, { sentry: fire }] }, by: red }
      - { program: {}, by: purple }
      - { program: {}, by: green }
      - expect: { red.tokens.sentry: [b2], purple.shields: 3, red.shields: 4 }

  - name: A Sentry is lost when a ship touches it
    steps:
      - set: { purple.tokens.sentry: [a2] }
      - { program: { slots: [north] }, by: red }
      - { program: {}, by: purple }
      - { program: {}, by: green }
      - expect: { tokens.sentry: [], red.shields: 4 }

  - name: A Wreck gives the scrap for one use of the Patch Kit
    steps:
      - set: { red.items: [patch-kit], tokens.wreck: [b1] }
      - { program: { slots: [east, patch-kit, patch-kit] }, by: red }
      - { program: {}, by: purple }
      - { program: {}, by: green }
      - expect: { tokens.wreck: [], red.scrap: 0, red.shields: 5 }

  - name: A Ram Plate spares only its own ship
    steps:
      - set: { red.items: [ram-plate], purple.at: b1 }
      - { program: { slots: [east] }, by: red }
      - { program: {}, by: purple }
      - { program: {}, by: green }
      - expect: { red.shields: 4, purple.shields: 3 }

  - name: The Escape Pod works once, and then the ship leaves a Wreck
    steps:
      - set: { red.items: [laser-cannon], green.items: [escape-pod], green.shields: 1 }
      - { program: { slots: [{ laser-cannon: north }, { laser-cannon: north }] }, by: red }
      - { program: {}, by: purple }
      - { program: {}, by: green }
      - expect: { deciding: [green] }
      - { choose: a4, by: green }
      - expect: { ships: [red, purple], tokens.wreck: [a4] }

  - name: A ship that escapes has 1 shield
    steps:
      - set: { red.items: [missile], green.items: [escape-pod], green.shields: 1, green.at: a5 }
      - { program: { slots: [{ missile: north }] }, by: red }
      - { program: {}, by: purple }
      - { program: {}, by: green }
      - { choose: d5, by: green }
      - expect: { green.at: d5, green.shields: 1 }

  - name: An Ion Storm trades a shield for energy
    with: { board: { tiles: { b1: ion-storm } } }
    steps:
      - { program: { slots: [east] }, by: red }
      - { program: {}, by: purple }
      - { program: {}, by: green }
      - expect: { red.shields: 3, red.energy-bonus: 2 }

  - name: The Furnace burns scrap for this turn's energy, once
    steps:
      - set: { red.scrap: 2, red.dice: [1, 1] }
      - { use: furnace, by: red }
      - refuse: { use: furnace, by: red }
      - { program: { slots: [east, east, east] }, by: red }
      - { program: {}, by: purple }
      - { program: {}, by: green }
      - expect: { red.scrap: 1, red.shields: 4, red.energy-bonus: 0 }
