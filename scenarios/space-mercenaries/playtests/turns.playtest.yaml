# Programs, the order of actions, moving and the end of the game.
format: 1
scenario: ./open.scenario.yaml
playtests:
  - name: A program has 5 slots, waits for the others, and lasts one turn
    covers: [SM-TURN-1]
    steps:
      - { refuse: { program: { slots: [north, north, north, north, east, east] }, by: red }, because: SM-TURN-1 }
      - { program: { slots: [north, north, north, north, east] }, by: red }
      - expect: { red.at: a1, deciding: [purple] }
      - { refuse: { program: {}, by: red }, because: SM-TURN-1 }
      - { program: {}, by: purple }
      - expect: { red.at: b5, red.program: [] }
      - { program: {}, by: red }
      - { program: {}, by: purple }
      - expect: { red.at: b5 }

  - name: A slot takes only an action that the ship owns
    covers: [SM-TURN-2]
    steps:
      - set: { red.items: [super-loaded], purple.items: [missile] }
      - { refuse: { program: { slots: [{ missile: east }] }, by: red }, because: SM-TURN-2 }
      - { refuse: { program: { slots: [super-loaded] }, by: red }, because: SM-TURN-2 }
      - { program: { slots: [blank, east] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.at: b1 }

  - name: One action can fill many slots
    covers: [SM-RULING-2]
    steps:
      - set: { red.items: [short-cannon-1], purple.at: a3 }
      - {
          program: { slots: [{ short-cannon-1: north }, { short-cannon-1: north }, { short-cannon-1: north }] },
          by: red,
        }
      - { program: {}, by: purple }
      - expect: { purple.shields: 1 }

  - name: Everyone finishes a slot before the next
    covers: [SM-TURN-3]
    steps:
      - set: { red.items: [short-cannon-1], purple.at: c2 }
      - { program: { slots: [{ short-cannon-1: east }, { short-cannon-1: east }, { short-cannon-1: east }] }, by: red }
      - { program: { slots: [blank, south, north] }, by: purple }
      - expect: { purple.shields: 3, purple.at: c2 }

  - name: Of two attacks, the lower rank acts first
    covers: [SM-TURN-4, SM-RULING-6]
    steps:
      - set: { red.items: [laser-cannon], purple.items: [missile], purple.at: a3, purple.shields: 1 }
      - { program: { slots: [{ laser-cannon: north }] }, by: red }
      - { program: { slots: [{ missile: south }] }, by: purple }
      - expect: { red.shields: 4, winners: [red] }

  - name: Rank comes before type
    covers: [SM-TURN-4]
    with: { cards: { laser-cannon: { rank: 1 } } }
    steps:
      - set: { red.items: [laser-cannon], purple.at: a3 }
      - { program: { slots: [{ laser-cannon: north }] }, by: red }
      - { program: { slots: [east] }, by: purple }
      - expect: { purple.shields: 3, purple.at: b3 }

  - name: Under the other reading, the higher rank acts first
    covers: [SM-TURN-4, SM-RULING-6]
    with: { rules: { low-rank-first: false } }
    steps:
      - set: { red.items: [missile], purple.at: a3 }
      - { program: { slots: [{ missile: north }] }, by: red }
      - { program: { slots: [east] }, by: purple }
      - expect: { purple.shields: 2 }

  - name: At equal rank, a move comes before an attack
    covers: [SM-TURN-5, SM-RULING-6]
    steps:
      - set: { red.items: [laser-cannon], purple.at: a3 }
      - { program: { slots: [{ laser-cannon: north }] }, by: red }
      - { program: { slots: [east] }, by: purple }
      - expect: { purple.shields: 4, question: program }

  - name: At equal rank, a guard comes before a move
    covers: [SM-TURN-5, SM-RULING-6]
    steps:
      - set: { purple.items: [electromagnetic-shield], purple.at: a2 }
      - { program: { slots: [north] }, by: red }
      - { program: { slots: [electromagnetic-shield] }, by: purple }
      - expect: { red.shields: 3, purple.shields: 4 }

  - name: At equal rank, an attack comes before a utility
    covers: [SM-TURN-5, SM-RULING-6]
    steps:
      - set: { red.items: [missile], purple.items: [mine], purple.at: b3 }
      - { program: { slots: [{ missile: north }] }, by: red }
      - { program: { slots: [{ mine: west }] }, by: purple }
      - expect: { purple.tokens.mine: [a3] }

  - name: Under another order of types, the attack comes first
    covers: [SM-TURN-5, SM-RULING-6]
    with: { rules: { type-order: [attack, guard, move, utility] } }
    steps:
      - set: { red.items: [laser-cannon], purple.at: a3 }
      - { program: { slots: [{ laser-cannon: north }] }, by: red }
      - { program: { slots: [east] }, by: purple }
      - expect: { purple.shields: 3 }

  - name: The leader orders a tie, and the ship that falls never fires
    covers: [SM-TURN-6, SM-RULING-4, SM-WIN-1]
    steps:
      - set: { leader: purple, red.items: [laser-cannon], purple.items: [laser-cannon] }
      - set: { purple.at: a3, red.shields: 1, purple.shields: 1 }
      - { program: { slots: [{ laser-cannon: north }] }, by: red }
      - { program: { slots: [{ laser-cannon: south }] }, by: purple }
      - expect: { question: tie, deciding: [purple] }
      - choose: red
      - expect: { outcome: won, winners: [red], red.shields: 1 }

  - name: A tie whose order changes nothing is not asked
    covers: [SM-TURN-6]
    steps:
      - { program: { slots: [north] }, by: red }
      - { program: { slots: [south] }, by: purple }
      - expect: { question: program, red.at: a2, purple.at: e4 }

  - name: A setting asks about every tie
    covers: [SM-TURN-6]
    with: { rules: { ask-every-tie: true } }
    steps:
      - { program: { slots: [north] }, by: red }
      - { program: { slots: [south] }, by: purple }
      - expect: { question: tie }

  - name: Moving into an asteroid costs a shield, and the ship stops short
    covers: [SM-TURN-8, SM-RULING-8]
    steps:
      - set: { red.items: [turbo-engines], asteroids: [a3] }
      - { program: { slots: [{ turbo-engines: north }] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.at: a2, red.shields: 3, asteroids: [a3] }

  - name: Moving into a ship costs both a shield
    covers: [SM-TURN-9, SM-RULING-8]
    steps:
      - set: { purple.at: b1 }
      - { program: { slots: [east] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.at: a1, purple.at: b1, red.shields: 3, purple.shields: 3 }

  - name: The edge stops a move and does no harm
    covers: [SM-RULING-8]
    steps:
      - set: { red.items: [turbo-engines], red.at: b1 }
      - { program: { slots: [{ turbo-engines: west }, south] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.at: a1, red.shields: 4 }

  - name: Under the other reading, the edge hurts
    covers: [SM-RULING-8]
    with: { rules: { edge-damage: 1 } }
    steps:
      - { program: { slots: [south] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.at: a1, red.shields: 3 }

  - name: A ship faces no way, and a direction is fixed in the program
    covers: [SM-RULING-7]
    steps:
      - set: { red.items: [missile], purple.at: b3 }
      - { refuse: { program: { slots: [missile] }, by: red }, because: SM-RULING-7 }
      - { refuse: { program: { slots: [{ missile: north-east }] }, by: red }, because: SM-RULING-7 }
      - { program: { slots: [east, { missile: north }] }, by: red }
      - { program: {}, by: purple }
      - expect: { purple.shields: 2 }

  - name: The last ships can fall together, which is a draw
    covers: [SM-RULING-4]
    steps:
      - set: { purple.at: b1, red.shields: 1, purple.shields: 1 }
      - { program: { slots: [east] }, by: red }
      - { program: {}, by: purple }
      - expect: { outcome: drawn, winners: [], ships: [] }

  - name: From turn 21 every ship loses a shield a turn, immune or not
    covers: [SM-RULING-5]
    steps:
      - set: { turn-number: 20, red.items: [electromagnetic-shield], purple.shields: 2 }
      - { program: {}, by: red }
      - { program: {}, by: purple }
      - expect: { red.shields: 4, purple.shields: 2 }
      - set: { red.dice: [6, 6], purple.dice: [6, 6] }
      - { program: { slots: [blank, blank, blank, blank, electromagnetic-shield] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.shields: 3, purple.shields: 1 }
      - { program: {}, by: red }
      - { program: {}, by: purple }
      - expect: { winners: [red] }

  - name: With no sudden death, the turn limit abandons the game
    covers: [SM-RULING-5]
    with: { rules: { sudden-death-turn: 1000, turn-limit: 21 } }
    steps:
      - set: { turn-number: 21 }
      - { program: {}, by: red }
      - { program: {}, by: purple }
      - expect: { outcome: abandoned, red.shields: 4 }
