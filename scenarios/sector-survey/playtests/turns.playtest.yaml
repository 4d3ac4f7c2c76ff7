format: 1
scenario: ./plain.scenario.yaml
playtests:
  - name: Turns alternate from the first player
    covers: [SS-TURN-1]
    steps:
      - expect: { turn: red, turn-number: 1, round: 1 }
      - refuse: { end-turn: true, by: blue }
      - end-turn
      - expect: { turn: blue, turn-number: 2, round: 1 }
      - end-turn
      - expect: { turn: red, turn-number: 3, round: 2 }

  - name: Once a piece has stepped, no other moves or maps
    covers: [SS-TURN-2]
    steps:
      - set: { red.fighter: [e5], red.engineer: [c3] }
      - step: e6
      - { refuse: { step: { piece: engineer, to: c4 } }, because: SS-TURN-2 }
      - { refuse: { map: { piece: engineer, at: d4 } }, because: SS-TURN-2 }
      - { refuse: { step: { piece: dreadnaught, to: f1 } }, because: SS-TURN-2 }
      - end-turn
      - end-turn
      - map: { piece: engineer, at: d4 }
      - { refuse: { step: { piece: fighter, to: e7 } }, because: SS-TURN-2 }

  - name: Two ships of one kind on one square are still two pieces
    covers: [SS-TURN-2]
    steps:
      - set: { red.fighter: [e5, e5] }
      - step: e6
      - { refuse: { step: { from: e5, to: e4 } }, because: SS-TURN-2 }
      - step: e5
      - step: e4
      - expect: { red.fighter: [e4, e5], steps-left: 0 }

  - name: An enemy piece cannot be used
    covers: [SS-TURN-2]
    steps:
      - set: { blue.fighter: [e5] }
      - { refuse: { step: { from: e5, to: e6 } }, because: SS-TURN-2 }

  - name: With two pieces a turn, the first is finished once the second starts
    covers: [SS-TURN-2]
    with: { rules: { pieces-per-turn: 2 } }
    steps:
      - step: { piece: fighter, to: d1 }
      - move: { piece: dreadnaught, to: h2 }
      - { refuse: { step: { piece: fighter, to: d2 } }, because: SS-TURN-2 }
      - { refuse: { step: { piece: engineer, to: f1 } }, because: SS-TURN-2 }

  - name: A move that two pieces could make must say which
    steps:
      - set: { red.fighter: [e5, g5] }
      - { refuse: { step: f5 }, because: SS-TURN-2 }
      - step: { from: g5, to: f5 }
      - expect: { red.fighter: [e5, f5] }

  - name: A piece may only move, only map, or do both
    covers: [SS-TURN-3]
    steps:
      - set: { red.dreadnaught: [c2] }
      - step: c3
      - end-turn
      - end-turn
      - map: b2
      - end-turn
      - end-turn
      - step: c4
      - map: d4
      - expect: { red.dreadnaught: [c4], red.pegs: [b2, d4] }

  - name: A turn with nothing left in it still waits to be ended
    covers: [SS-TURN-4]
    steps:
      - step: { piece: engineer, to: f1 }
      - map: f2
      - expect: { steps-left: 0, mappings-left: 0, turn: red, question: turn }
      - end-turn
      - expect: { turn: blue, mappings-left: 1, active: none }

  - name: A player may pass with moves to make
    covers: [SS-RULING-11]
    steps:
      - set: { red.fighter: [d2] }
      - end-turn
      - expect: { turn: blue, red.fighter: [d2], red.pegs: [] }

  - name: A player who is shut out can still pass
    covers: [SS-RULING-11, SS-MOVE-3]
    steps:
      - set: { blue.fighter: [d1, e1, f1], blue.dreadnaught: [g1], blue.engineer: [h1] }
      - { refuse: { move: { piece: fighter, to: f2 } }, because: SS-MOVE-3 }
      - { refuse: { step: { piece: fighter, to: f1 } }, because: SS-MOVE-3 }
      - end-turn
      - expect: { turn: blue, outcome: playing }

  - name: With two pieces a turn, the second has all of its own Move
    covers: [SS-TURN-2, SS-MOVE-1]
    with: { rules: { pieces-per-turn: 2 } }
    steps:
      - move: { piece: fighter, to: f3 }
      - move: { piece: dreadnaught, to: d1 }
      - expect: { active: dreadnaught, steps-taken: 1, steps-left: 1 }
