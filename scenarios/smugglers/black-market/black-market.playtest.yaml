# Each piece of Black Market does what it says.
format: 1
scenario: ./night-run.scenario.yaml
playtests:
  - name: Vesper sells Spice
    steps:
      - set: { turn: red, phase: move, slots: [vesper], red.at: vesper, dice: [2, 1] }
      - land
      - buy: spice
      - accept: 2
      - expect: { red.spice: 2, red.credits: 280 }

  - name: Upgrades are cheaper on Vesper alone
    steps:
      - set: { turn: red, phase: move, slots: [vesper, belos], red.at: vesper }
      - land
      - upgrade: pods
      - expect: { red.credits: 460 }
      - set: { turn: red, phase: move, red.at: belos }
      - land
      - upgrade: pods
      - expect: { red.credits: 400 }

  - name: Spice is illegal on Cyra, and sells for double there
    steps:
      - set: { turn: red, phase: move, slots: [cyra], red.at: cyra, red.spice: 1, dice: [4, 1, 1] }
      - land
      - sell: spice
      - accept: 1
      - expect: { red.credits: 1028 }

  - name: The Forger's Den takes 500 off a Bounty for 400
    steps:
      - set: { turn: red, phase: move, red.at: E-040, red.bounty: 700 }
      - move: E-039
      - use: forgers-den
      - expect: { red.bounty: 200, red.credits: 100 }

  - name: Amnesty lowers every Bounty
    steps:
      - set: { turn: red, decks.destiny: [amnesty], red.bounty: 300, blue.bounty: 800 }
      - draw
      - expect: { red.bounty: 0, blue.bounty: 300 }

  - name: A Shakedown takes credits or Equipment
    steps:
      - set: { turn: red, decks.destiny: [shakedown, shakedown], red.equipment: [turret] }
      - draw
      - choose: discard-equipment
      - expect: { red.equipment: [], red.credits: 500 }
      - set: { turn: red }
      - draw
      - expect: { red.credits: 350 }

  - name: Scuttled Freight leaves a mine for the next ship to stop there
    steps:
      - set: { turn: red, decks.destiny: [scuttled-freight], blue.at: G-042, blue.bounty: 400 }
      - draw
      - expect: { red.credits: 600, red.hull: 4, tokens.mine: [G-043] }
      - set: { turn: blue, phase: move }
      - move: G-043
      - expect: { blue.hull: 3, blue.bounty: 400, tokens.mine: [] }

  - name: The Revenue Cutter fights only the wanted
    steps:
      - set: { turn: red, decks.destiny: [revenue-cutter, revenue-cutter], dice: [2, 1, 1, 1, 1, 1] }
      - draw
      - expect: { question: turn, dice.size: 6 }
      - set: { turn: red, red.bounty: 1 }
      - draw
      - expect: { red.hull: 3, dice: [] }

  - name: The Mechanic repairs 1 Hull a turn
    steps:
      - set: { turn: red, phase: move, blue.friends: [mechanic], blue.hull: 2 }
      - end-turn
      - expect: { blue.hull: 3 }

  - name: The Broker adds 20 to each unit sold
    steps:
      - set: { turn: red, phase: move, slots: [cyra], red.at: cyra, red.food: 2, red.friends: [broker], dice: [1, 1] }
      - land
      - sell: food
      - accept: 2
      - expect: { red.credits: 660 }

  - name: False Papers get a run through Koroth with no roll
    steps:
      - set:
          {
            turn: red,
            phase: move,
            red.at: koroth,
            red.pods: 6,
            red.brix-weapons: 6,
            red.run: 1,
            red.equipment: [false-papers],
          }
      - land
      - use: false-papers
      - expect: { winners: [red], red.equipment: [] }

  - name: Goods that a Hidden Hold carried go when it does
    steps:
      - set: { turn: red, phase: move, red.equipment: [hidden-hold], red.ore: 5 }
      - expect: { red.total-pods: 5 }
      - discard: hidden-hold
      - expect: { red.ore: 3 }

  - name: A Booster gives 3 movement once
    steps:
      - set: { turn: red, phase: move, red.equipment: [booster] }
      - use: booster
      - expect: { movement: 6, red.equipment: [] }

  - name: A Homing Beacon warps to Brix, and the turn goes on
    steps:
      - set: { turn: red, phase: move, red.equipment: [homing-beacon] }
      - use: homing-beacon
      - expect: { red.at: A-043, movement: 3, red.equipment: [] }
      - land
