format: 1
scenario: ./plain.scenario.yaml
x-lane: &lane
  friction: 0.25
  lane-width: 200
  target-distances: { near: 205, base-1: 295, base-2: 385, far: 475, base-3: 565, black-hole: 655 }
  outer-ring: 45
  middle-ring: 30
  hole-radius: 12
  hole-speed: 400
  purple-beyond: 70
# Flicks of 751, 872 and 978 mm/s slide 115, 155 and 195 mm: from each line to the near target.
# One of 606 mm/s stops 40 mm short, even from the nearest line.
x-lines: &lines
  rookie: { rules: { launch-line: 90, hit-zone: middle-ring } }
  intermediate: { rules: { launch-line: 50 } }
  pro: { rules: { launch-line: 10, hit-zone: middle-ring } }
x-josian: &josian [{ color: red, pilot: josian }, { color: blue, pilot: ryder }]
playtests:
  - name: A mission is repeated while fuel lasts
    covers: [SB-BOARD-1]
    steps:
      - set: { red.fuel: 16, red.reserve: 0, red.magic-crystals: 0 }
      - flick: { to: 601, seconds: 5 }
      - flick: { to: short, seconds: 5 }
      - flick: { to: short, seconds: 5 }
      - expect: { question: mission, timer: 1 }
      - flick: { to: short, seconds: 5 }
      - expect: { question: rescue }

  - name: A Rookie flicks from the nearest launch line
    covers: [SB-BOARD-1]
    with: { rules: *lane, modes: *lines }
    steps:
      - flick: { to: 601 }
      - flick: { velocity: [0, -606] }
      - expect: { target: near }
      - flick: { velocity: [0, -751] }
      - expect: { target: none }

  - name: Intermediate flicks from the middle launch line
    covers: [SB-BOARD-1]
    with: { mode: intermediate, rules: *lane, modes: *lines }
    steps:
      - flick: { to: 601 }
      - flick: { velocity: [0, -751] }
      - expect: { target: near }
      - flick: { velocity: [0, -872] }
      - expect: { target: none }

  - name: A Pro flicks from the farthest launch line
    covers: [SB-BOARD-1]
    with: { mode: pro, rules: *lane, modes: *lines }
    steps:
      - flick: { to: 601 }
      - flick: { velocity: [0, -872] }
      - expect: { target: near }
      - flick: { velocity: [0, -978] }
      - expect: { target: none }

  - name: Resting on another target's hole is a miss
    covers: [SB-BOARD-1]
    with: { rules: *lane }
    steps:
      - flick: { to: 601 }
      - flick: { to: target, offset: [0, -90] }
      - expect: { target: near, question: mission }

  - name: The holes of nearer targets catch nothing
    covers: [SB-BOARD-1]
    with: { rules: { hole-speed: 3000 } }
    steps:
      - set: { red.at: 101 }
      - flick: { to: 601 }
      - flick: { to: target, offset: [0, 60] }
      - expect: { target: far }
      - flick: { to: target }
      - expect: { target: none }

  - name: A Rookie hits inside the outer ring
    covers: [SB-BOARD-2, SB-RULING-23]
    with: { rules: *lane }
    steps:
      - flick: { to: 601 }
      - flick: { to: target, offset: [46, 0] }
      - expect: { target: near }
      - flick: { to: target, offset: [44, 0] }
      - expect: { target: none }

  - name: Intermediate hits inside the middle ring
    covers: [SB-BOARD-2, SB-RULING-23]
    with: { mode: intermediate, rules: *lane }
    steps:
      - flick: { to: 601 }
      - flick: { to: target, offset: [31, 0] }
      - expect: { target: near }
      - flick: { to: target, offset: [29, 0] }
      - expect: { target: none }

  - name: A Pro hits only in the hole
    covers: [SB-BOARD-2, SB-RULING-23]
    with: { mode: pro, rules: *lane }
    steps:
      - flick: { to: 601 }
      - flick: { to: target, offset: [13, 0] }
      - flick: { to: target, offset: [0, -60] }
      - expect: { target: near }
      - flick: { to: target, offset: [11, 0] }
      - expect: { target: none }

  - name: A Pro who rests in purple fails the recovery with fuel to spare
    covers: [SB-BOARD-3]
    with: { mode: pro, rules: *lane }
    steps:
      - flick: { to: 601 }
      - flick: { to: target, offset: [69, 0] }
      - flick: { to: target, offset: [110, 0] }
      - expect: { question: mission }
      - flick: { to: target, offset: [-71, 0] }
      - expect: { red.pilots: 2, turn: blue }

  - name: Purple ends a Pro's turn even if the ship survives the battle
    covers: [SB-BOARD-3]
    with: { mode: pro, rules: *lane }
    steps:
      - set: { bases: [201], red.shields: 5 }
      - flick: { to: 201 }
      - flick: { to: target, offset: [71, 0] }
      - decline
      - expect: { red.pilots: 3, red.shields: 0, red.at: 201, turn: blue }

  - name: Below Pro purple is only a miss
    covers: [SB-BOARD-3]
    with: { mode: intermediate, rules: *lane }
    steps:
      - flick: { to: 601 }
      - flick: { to: target, offset: [80, 0] }
      - expect: { question: mission, target: near }

  - name: A Rookie opens the reserve on the battle board for nothing
    covers: [SB-BOARD-4, SB-RULING-23]
    steps:
      - set: { bases: [201] }
      - flick: { to: 201 }
      - flick: { to: short, seconds: 60 }
      - open-reserve
      - expect: { question: mission, timer: 30, red.actions: 3 }

  - name: Intermediate opens the reserve in a battle for 1 action
    covers: [SB-BOARD-4, SB-RULING-23]
    with: { mode: intermediate }
    steps:
      - set: { bases: [201] }
      - flick: { to: 201 }
      - flick: { to: short, seconds: 60 }
      - open-reserve
      - expect: { question: mission, timer: 30, red.actions: 2 }

  - name: Intermediate cannot open the reserve in a recovery with no action left
    covers: [SB-BOARD-4]
    with: { mode: intermediate }
    steps:
      - set: { red.actions: 1 }
      - flick: { to: 601, seconds: 60 }
      - expect: { question: last-chance }
      - refuse: open-reserve

  - name: A Pro opens the reserve in a recovery for 2 actions
    covers: [SB-BOARD-4, SB-RULING-23]
    with: { mode: pro }
    steps:
      - set: { red.actions: 3 }
      - flick: { to: 601, seconds: 60 }
      - open-reserve
      - expect: { question: mission, timer: 30, red.actions: 0 }

  - name: A Pro with 1 action cannot open the reserve in a recovery
    covers: [SB-BOARD-4]
    with: { mode: pro }
    steps:
      - set: { red.actions: 2 }
      - flick: { to: 601, seconds: 60 }
      - expect: { question: rescue }

  - name: A Pro cannot open the reserve in a battle
    covers: [SB-BOARD-4]
    with: { mode: pro }
    steps:
      - set: { bases: [201] }
      - flick: { to: 201, seconds: 60 }
      - expect: { question: reinforce, red.reserve: 30 }

  - name: Josian opens the reserve in a Pro recovery for nothing
    covers: [SB-RULING-23]
    with: { mode: pro, players: *josian }
    steps:
      - flick: { to: 601, seconds: 60 }
      - open-reserve
      - expect: { timer: 30, red.actions: 3 }

  - name: Even Josian cannot open the reserve in a Pro battle
    covers: [SB-RULING-23]
    with: { mode: pro, players: *josian }
    steps:
      - set: { bases: [201] }
      - flick: { to: 201, seconds: 60 }
      - expect: { question: reinforce, red.reserve: 30 }

  - name: A Rookie's magic crystal is a wild coordinate card
    covers: [SB-BOARD-5]
    steps:
      - set: { red.hand: [red, red, red, red] }
      - refuse: find-crystal
      - use: magic-crystal
      - find-crystal
      - expect: { red.carrying: [red], red.hand: [], red.magic-crystals: 0, red.actions: 3 }

  - name: A Rookie's magic crystal wins a battle, once
    covers: [SB-BOARD-5]
    steps:
      - set: { bases: [201, 203] }
      - flick: { to: 201 }
      - use: magic-crystal
      - expect: { bases: [203], target: none, red.magic-crystals: 0 }
      - flick: { to: 203 }
      - refuse: { use: magic-crystal }

  - name: A Rookie's magic crystal wins a recovery
    covers: [SB-BOARD-5]
    steps:
      - flick: { to: 601 }
      - use: magic-crystal
      - expect: { target: none, red.at: 501, red.magic-crystals: 0 }

  - name: In Intermediate the magic crystal wins a recovery, but is no card and wins no battle
    covers: [SB-BOARD-5]
    with: { mode: intermediate }
    steps:
      - set: { red.hand: [red, red, red, red], bases: [201] }
      - refuse: { use: magic-crystal }
      - flick: { to: 201 }
      - refuse: { use: magic-crystal }
      - flick: { to: target }
      - flick: { to: 601 }
      - use: magic-crystal
      - expect: { target: none, red.at: 501, red.magic-crystals: 0 }
