# The dice, and what a turn can spend.
format: 1
scenario: ./open.scenario.yaml
playtests:
  - name: Two dice last two turns, and then all roll again from the leader
    covers: [SM-ENERGY-1, SM-RULING-15]
    steps:
      - set: { dice: [1, 2, 3, 4] }
      - { program: {}, by: red }
      - { program: {}, by: purple }
      - expect: { red.dice: [6], purple.dice: [6] }
      - { program: {}, by: red }
      - { program: {}, by: purple }
      - expect: { leader: purple, purple.dice: [1, 2], red.dice: [3, 4] }

  - name: A die must be allotted, from those that were rolled
    covers: [SM-ENERGY-2, SM-ENERGY-3]
    steps:
      - set: { red.dice: [1, 4] }
      - { refuse: { program: { slots: [north] }, by: red }, because: SM-ENERGY-2 }
      - { refuse: { program: { die: 6 }, by: red }, because: SM-ENERGY-3 }

  - name: The high die can go first, which leaves the low one
    covers: [SM-ENERGY-2, SM-ENERGY-3]
    steps:
      - set: { red.dice: [1, 4] }
      - { program: { die: 4, slots: [north, north] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.shields: 4, red.dice: [1] }
      - { program: { slots: [south, south] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.shields: 3 }

  - name: The low die can go first, which leaves the high one
    covers: [SM-ENERGY-2, SM-ENERGY-3]
    steps:
      - set: { red.dice: [1, 4] }
      - { program: { die: 1, slots: [north, north] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.shields: 3, red.dice: [4] }

  - name: Super Loaded adds 1 to every turn
    covers: [SM-ENERGY-4, SM-ITEM-2]
    steps:
      - set: { red.items: [super-loaded], red.dice: [1, 1] }
      - { program: { slots: [north, north] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.shields: 4 }
      - { program: { slots: [east, east, east] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.shields: 3 }

  - name: Unused energy does not carry over
    covers: [SM-ENERGY-5]
    steps:
      - set: { red.dice: [6, 1] }
      - { program: { die: 6 }, by: red }
      - { program: {}, by: purple }
      - { program: { slots: [north, north] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.shields: 3 }

  - name: A setting lets some carry over
    covers: [SM-ENERGY-5]
    with: { rules: { kept-energy: 2 } }
    steps:
      - { program: {}, by: red }
      - { program: {}, by: purple }
      - expect: { red.energy-bonus: 2 }

  - name: Each point overspent costs a shield, and the actions still happen
    covers: [SM-ENERGY-6, SM-RULING-3]
    steps:
      - set: { red.dice: [2, 2] }
      - { program: { slots: [north, north, north, north] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.at: a5, red.shields: 2 }

  - name: Under the other reading, a point costs 4
    covers: [SM-RULING-3]
    with: { rules: { overspend-shields: 4 } }
    steps:
      - set: { red.dice: [1, 1], red.shields: 5 }
      - { program: { slots: [north, north] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.shields: 1 }

  - name: An action that fails is paid for, and immunity does not help
    covers: [SM-RULING-3]
    steps:
      - set: { red.items: [electromagnetic-shield], red.dice: [1, 1] }
      - { program: { slots: [electromagnetic-shield, steer-north] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.shields: 3 }

  - name: A ship that overspends its last shield never fires
    covers: [SM-RULING-3, SM-RULING-4]
    steps:
      - set: { red.items: [missile], red.dice: [1, 1], red.shields: 2, purple.at: a2 }
      - { program: { slots: [{ missile: north }] }, by: red }
      - { program: {}, by: purple }
      - expect: { purple.shields: 4, winners: [purple] }

  - name: Energy is never below 0
    covers: [SM-RULING-15]
    steps:
      - set: { red.dice: [1, 1], red.saved-energy: -3 }
      - { program: { slots: [north] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.shields: 3, red.energy-bonus: 0 }

  - name: Save Energy gives 2 next turn only, and adds up
    covers: [SM-ITEM-4, SM-RULING-15]
    steps:
      - set: { red.items: [save-energy], red.dice: [4, 1] }
      - { program: { die: 4, slots: [save-energy, save-energy] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.energy-bonus: 4, red.shields: 4 }
      - { program: { slots: [north, north, north, north, east] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.shields: 4, red.energy-bonus: 0 }

  - name: Save Energy gives nothing in its own turn
    covers: [SM-ITEM-4]
    steps:
      - set: { red.items: [save-energy], red.dice: [2, 2] }
      - { program: { slots: [save-energy, north] }, by: red }
      - { program: {}, by: purple }
      - expect: { red.shields: 3 }

  - name: A Generator rerolls one die, once, before the next player rolls
    covers: [SM-ITEM-3, SM-RULING-15]
    steps:
      - set: { red.items: [generator], red.dice: [], purple.dice: [], dice: [1, 5, 6, 2, 3], phase: energy }
      - expect: { question: reroll, red.dice: [1, 5], purple.dice: [] }
      - { refuse: { reroll: [2] }, because: SM-ITEM-3 }
      - reroll: [1]
      - expect: { question: program, red.dice: [6, 5], purple.dice: [2, 3] }

  - name: A Generator rerolls both dice
    covers: [SM-ITEM-3]
    steps:
      - set: { red.items: [generator], red.dice: [], dice: [1, 2, 4, 3], phase: energy }
      - reroll: [1, 2]
      - expect: { red.dice: [4, 3] }

  - name: A Generator need not be used
    covers: [SM-ITEM-3]
    steps:
      - set: { red.items: [generator], red.dice: [], dice: [1, 2], phase: energy }
      - decline
      - expect: { question: program, red.dice: [1, 2] }
