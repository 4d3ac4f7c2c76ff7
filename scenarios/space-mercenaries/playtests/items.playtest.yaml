# Each item that moves, attacks or guards.
format: 1
scenario: ./open.scenario.yaml
playtests:
  - name: Diagonal Propulsors pass between two asteroids
    steps:
      - set: { red.items: [diagonal-propulsors], asteroids: [a2, b1], red.dice: [1, 1] }
      - { program: { slots: [{ diagonal-propulsors: north-east }] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.at: b2, red.shields: 4 }

  - name: Turbo Engines fly 2 squares for 1 energy
    steps:
      - set: { red.items: [turbo-engines], red.dice: [1, 1] }
      - { program: { slots: [{ turbo-engines: east }] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.at: c1, red.shields: 4 }

  - name: Engineer Portal touches nothing on its way
    covers: [SM-ITEM-9]
    steps:
      - set: { red.items: [engineer-portal], asteroids: [b2], purple.tokens.mine: [d4] }
      - { program: { slots: [{ engineer-portal: c3 }, { engineer-portal: e4 }] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.at: e4, red.shields: 4, tokens.mine: [d4] }

  - name: Engineer Portal fails out of range, and on anything
    covers: [SM-ITEM-9, SM-RULING-12]
    steps:
      - set:
          {
            red.items: [engineer-portal],
            asteroids: [b2],
            purple.at: c1,
            purple.tokens.mine: [a3],
            red.saved-energy: 2,
          }
      - {
          program:
            {
              slots:
                [{ engineer-portal: d1 }, { engineer-portal: b2 }, { engineer-portal: c1 }, { engineer-portal: a3 }],
            },
          by: red,
        }
      - { program: {}, by: purple }
      - expect: { red.at: a1, red.shields: 4, purple.shields: 4, tokens.mine: [a3] }

  - name: Short Cannon 1 reaches 2 squares in a line
    steps:
      - set: { red.items: [short-cannon-1], purple.at: c1 }
      - { program: { slots: [{ short-cannon-1: east }, { short-cannon-1: east }] }, by: red }
      - { program: { slots: [blank, east] }, by: purple }
      - expect: { purple.shields: 3 }

  - name: Short Cannon 2 reaches 2 squares on a diagonal
    steps:
      - set: { red.items: [short-cannon-2], purple.items: [diagonal-propulsors], purple.at: c3 }
      - { program: { slots: [{ short-cannon-2: north-east }, { short-cannon-2: north-east }] }, by: red }
      - { program: { slots: [blank, { diagonal-propulsors: north-east }] }, by: purple }
      - expect: { purple.shields: 3 }

  - name: Multi-Cannon reaches only the neighbours
    steps:
      - set: { red.items: [multi-cannon], purple.at: b1 }
      - { program: { slots: [multi-cannon, multi-cannon] }, by: red }
      - { program: { slots: [blank, east] }, by: purple }
      - expect: { purple.shields: 3 }

  - name: Laser Cannon crosses the board, but stops at an asteroid, which survives
    covers: [SM-RULING-10]
    steps:
      - set: { red.items: [laser-cannon], purple.at: e1, asteroids: [c2] }
      - { program: { slots: [{ laser-cannon: east }, north, { laser-cannon: east }] }, by: red }
      - { program: { slots: [blank, north] }, by: purple }
      - expect: { purple.shields: 3, asteroids: [c2] }

  - name: Under the other reading, a shot breaks the asteroid
    covers: [SM-RULING-10]
    with: { rules: { shots-break-asteroids: true } }
    steps:
      - set: { red.items: [laser-cannon], purple.at: e1, asteroids: [c1] }
      - { program: { slots: [{ laser-cannon: east }, { laser-cannon: east }] }, by: red }
      - { program: {}, by: purple }
      - expect: { purple.shields: 3, asteroids: [] }

  - name: A Missile deals 2 at 4 squares
    steps:
      - set: { red.items: [missile], purple.at: e1 }
      - { program: { slots: [{ missile: east }] }, by: red }
      - { program: {}, by: purple }
      - expect: { purple.shields: 2 }

  - name: A Diagonal Missile deals 2 at 4 squares
    steps:
      - set: { red.items: [diagonal-missile] }
      - { program: { slots: [{ diagonal-missile: north-east }] }, by: red }
      - { program: {}, by: purple }
      - expect: { purple.shields: 2 }

  - name: Ionic Cannon passes asteroids
    covers: [SM-RULING-10]
    steps:
      - set: { red.items: [ionic-cannon], purple.at: e1, asteroids: [b1, c1] }
      - { program: { slots: [{ ionic-cannon: east }] }, by: red }
      - { program: {}, by: purple }
      - expect: { purple.shields: 3, asteroids: [b1, c1] }

  - name: Ray Extractor takes a shield, and 1 energy of the next turn
    covers: [SM-ITEM-8, SM-ENERGY-4]
    steps:
      - set: { red.items: [ray-extractor], purple.at: d1, purple.dice: [1, 1] }
      - { program: { slots: [{ ray-extractor: east }] }, by: red }
      - { program: { slots: [blank, north] }, by: purple }
      - expect: { purple.shields: 3, purple.energy-bonus: -1, red.energy-bonus: 1 }
      - { program: {}, by: red }
      - { program: { slots: [north] }, by: purple }
      - expect: { purple.shields: 2, purple.energy-bonus: 0, red.energy-bonus: 0 }

  - name: Ray Extractor drains nothing when it falls short
    covers: [SM-ITEM-8]
    steps:
      - set: { red.items: [ray-extractor], purple.at: e1 }
      - { program: { slots: [{ ray-extractor: east }] }, by: red }
      - { program: {}, by: purple }
      - expect: { purple.shields: 4, purple.energy-bonus: 0, red.energy-bonus: 0 }

  - name: Immunity cancels the drain
    covers: [SM-RULING-14]
    steps:
      - set: { red.items: [ray-extractor], purple.items: [repulsing-shield], purple.at: b1 }
      - { program: { slots: [{ ray-extractor: east }] }, by: red }
      - { program: { slots: [repulsing-shield] }, by: purple }
      - expect: { purple.shields: 4, purple.energy-bonus: 0, red.energy-bonus: 0 }

  - name: Taukad Armament is a weapon that fires all four ways
    covers: [SM-RULING-16]
    steps:
      - set: { red.items: [taukad-armament], red.at: c3, purple.at: c5 }
      - { program: { slots: [taukad-armament, taukad-armament] }, by: red }
      - { program: { slots: [blank, east] }, by: purple }
      - expect: { purple.shields: 3 }

  - name: The next Taukad attack comes from the marked asteroid, and clears the mark
    covers: [SM-ITEM-10, SM-ITEM-11]
    steps:
      - set: { red.items: [meteorical-project, taukad-armament], asteroids: [c5] }
      - { program: { slots: [{ meteorical-project: c5 }] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.mark: c5 }
      - { program: { slots: [taukad-armament, taukad-armament] }, by: red }
      - { program: {}, by: purple }
      - expect: { purple.shields: 3, red.mark: none }

  - name: Another weapon leaves the mark alone
    covers: [SM-ITEM-11]
    steps:
      - set: { red.items: [laser-cannon], asteroids: [c5], red.mark: c5 }
      - { program: { slots: [{ laser-cannon: east }] }, by: red }
      - { program: {}, by: purple }
      - expect: { purple.shields: 4, red.mark: c5 }

  - name: A shot passes through the ship that fired it
    covers: [SM-RULING-10]
    steps:
      - set: { red.items: [taukad-armament], asteroids: [a2], red.mark: a2, red.at: b2, purple.at: c2 }
      - { program: { slots: [taukad-armament] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.shields: 4, purple.shields: 3 }

  - name: A mark needs an asteroid, and a second mark fails
    covers: [SM-ITEM-10, SM-RULING-11]
    steps:
      - set: { red.items: [meteorical-project], asteroids: [c5, b2] }
      - {
          program: { slots: [{ meteorical-project: d4 }, { meteorical-project: c5 }, { meteorical-project: b2 }] },
          by: red,
        }
      - { program: {}, by: purple }
      - expect: { red.mark: c5 }

  - name: Under the other reading, a second mark replaces the first
    covers: [SM-RULING-11]
    with: { rules: { marks-replace: true } }
    steps:
      - set: { red.items: [meteorical-project], asteroids: [c5, b2] }
      - { program: { slots: [{ meteorical-project: c5 }, { meteorical-project: b2 }] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.mark: b2 }

  - name: Move Asteroid brings the nearest one alongside, with its mark
    covers: [SM-ITEM-12, SM-RULING-11]
    steps:
      - set: { red.items: [move-asteroid], asteroids: [d1, e1], purple.mark: d1 }
      - { program: { slots: [{ move-asteroid: east }] }, by: red }
      - { program: {}, by: purple }
      - expect: { asteroids: [b1, e1], purple.mark: b1 }

  - name: Move Asteroid works to the west too, and never north
    covers: [SM-ITEM-12]
    steps:
      - set: { red.items: [move-asteroid], red.at: e1, asteroids: [a1, e3] }
      - { refuse: { program: { slots: [{ move-asteroid: north }] }, by: red }, because: SM-RULING-7 }
      - { program: { slots: [{ move-asteroid: west }] }, by: red }
      - { program: {}, by: purple }
      - expect: { asteroids: [d1, e3] }

  - name: An enemy in the asteroid's way takes 1, and the asteroid stays
    covers: [SM-ITEM-13]
    steps:
      - set: { red.items: [move-asteroid], asteroids: [e1], purple.at: c1 }
      - { program: { slots: [{ move-asteroid: east }] }, by: red }
      - { program: {}, by: purple }
      - expect: { asteroids: [e1], purple.shields: 3 }

  - name: An asteroid needs an empty square to come to
    covers: [SM-RULING-12]
    steps:
      - set: { red.items: [move-asteroid], asteroids: [e1], purple.tokens.mine: [b1] }
      - { program: { slots: [{ move-asteroid: east }] }, by: red }
      - { program: {}, by: purple }
      - expect: { asteroids: [e1], tokens.mine: [b1] }

  - name: Repulsing Shield lasts one slot
    covers: [SM-ITEM-5]
    steps:
      - set: { red.items: [short-cannon-1], purple.items: [repulsing-shield], purple.at: b1 }
      - { program: { slots: [{ short-cannon-1: east }, { short-cannon-1: east }] }, by: red }
      - { program: { slots: [repulsing-shield] }, by: purple }
      - expect: { purple.shields: 3, red.shields: 4 }

  - name: Electromagnetic Shield lasts two slots
    covers: [SM-ITEM-6]
    steps:
      - set: { red.items: [short-cannon-1], purple.items: [electromagnetic-shield], purple.at: b1 }
      - { program: { slots: [{ short-cannon-1: east }, { short-cannon-1: east }, { short-cannon-1: east }] }, by: red }
      - { program: { slots: [electromagnetic-shield] }, by: purple }
      - expect: { purple.shields: 3 }

  - name: Reflector Shield lasts one slot
    covers: [SM-ITEM-7]
    steps:
      - set: { red.items: [short-cannon-1], purple.items: [reflector-shield], purple.at: b1 }
      - { program: { slots: [{ short-cannon-1: east }, { short-cannon-1: east }] }, by: red }
      - { program: { slots: [reflector-shield] }, by: purple }
      - expect: { purple.shields: 3, red.shields: 3 }

  - name: A collision is stopped, but not reflected
    covers: [SM-RULING-14]
    steps:
      - set: { purple.items: [reflector-shield], purple.at: b1 }
      - { program: { slots: [east] }, by: red }
      - { program: { slots: [reflector-shield] }, by: purple }
      - expect: { purple.shields: 4, red.shields: 3 }

  - name: Damage is reflected only once
    covers: [SM-RULING-14]
    steps:
      - set: { red.items: [missile], purple.items: [reflector-shield], purple.at: b1, red.immune: 1, red.reflecting: 1 }
      - { program: { slots: [{ missile: east }] }, by: red }
      - { program: { slots: [reflector-shield] }, by: purple }
      - expect: { purple.shields: 4, red.shields: 4 }

  - name: Immunity covers asteroids and tokens
    covers: [SM-RULING-14]
    steps:
      - set: { red.items: [electromagnetic-shield], asteroids: [b1], purple.tokens.mine: [a2] }
      - { program: { slots: [electromagnetic-shield, east, electromagnetic-shield, north] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.at: a2, red.shields: 4, tokens.mine: [] }

  - name: Under the other reading, it covers only attacks
    covers: [SM-RULING-14]
    with: { rules: { guards-stop-collisions: false } }
    steps:
      - set: { red.items: [electromagnetic-shield], asteroids: [b1], purple.tokens.mine: [a2] }
      - { program: { slots: [electromagnetic-shield, east, electromagnetic-shield, north] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.shields: 2 }

  - name: Immunity ends with the turn
    covers: [SM-RULING-14]
    steps:
      - set: { red.items: [electromagnetic-shield], asteroids: [b1] }
      - { program: { slots: [blank, blank, blank, blank, electromagnetic-shield] }, by: red }
      - { program: {}, by: purple }
      - { program: { slots: [east] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.shields: 3 }

  - name: Under the other reading, it runs into the next turn
    covers: [SM-RULING-14]
    with: { rules: { guards-outlast-turn: true } }
    steps:
      - set: { red.items: [electromagnetic-shield], asteroids: [b1] }
      - { program: { slots: [blank, blank, blank, blank, electromagnetic-shield] }, by: red }
      - { program: {}, by: purple }
      - { program: { slots: [east, east] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.shields: 3 }
