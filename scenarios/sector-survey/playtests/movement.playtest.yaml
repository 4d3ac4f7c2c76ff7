format: 1
scenario: ./plain.scenario.yaml
playtests:
  - name: A Fighter takes three steps and no fourth, and has them again next turn
    covers: [SS-MOVE-1]
    steps:
      - set: { red.fighter: [a5] }
      - step: b5
      - step: c5
      - step: d5
      - { refuse: { step: e5 }, because: SS-MOVE-1 }
      - end-turn
      - end-turn
      - { refuse: { move: h5 }, because: SS-MOVE-1 }
      - move: g5
      - expect: { red.fighter: [g5], steps-left: 0 }

  - name: Unspent steps are not saved for the next turn
    covers: [SS-MOVE-1]
    steps:
      - set: { red.dreadnaught: [a5] }
      - step: b5
      - end-turn
      - end-turn
      - { refuse: { move: e5 }, because: SS-MOVE-1 }

  - name: A diagonal step costs one, and a step skips no square
    covers: [SS-MOVE-2]
    steps:
      - set: { red.fighter: [e5] }
      - { refuse: { step: e7 }, because: SS-MOVE-2 }
      - { refuse: { step: e5 }, because: SS-MOVE-2 }
      - move: h8
      - expect: { red.fighter: [h8], steps-taken: 3 }

  - name: The board does not wrap round
    covers: [SS-MOVE-2]
    steps:
      - set: { red.fighter: [k5] }
      - { refuse: { step: a5 }, because: SS-MOVE-2 }
      - { refuse: { step: a4 }, because: SS-MOVE-2 }

  - name: A wall of three enemies makes two steps into four
    covers: [SS-MOVE-3]
    steps:
      - set: { red.fighter: [e5], blue.fighter: [d6], blue.dreadnaught: [e6], blue.engineer: [f6] }
      - { refuse: { move: e6 }, because: SS-MOVE-3 }
      - { refuse: { move: e7 }, because: SS-MOVE-1 }
      - set: { red.fighter.move: 4 }
      - move: e7
      - expect: { steps-taken: 4 }

  - name: A ship slips diagonally between two enemies
    covers: [SS-MOVE-4]
    steps:
      - set: { red.engineer: [a1], blue.fighter: [a2], blue.dreadnaught: [b1] }
      - step: b2
      - expect: { red.engineer: [b2] }

  - name: A waiting ship's first square is step 1, at its own entries only
    covers: [SS-MOVE-5]
    steps:
      - { refuse: { step: { piece: fighter, to: c1 } }, because: SS-MOVE-5 }
      - { refuse: { step: { piece: fighter, to: i1 } }, because: SS-MOVE-5 }
      - { refuse: { step: { piece: fighter, to: f11 } }, because: SS-MOVE-5 }
      - { refuse: { move: { piece: fighter, to: f4 } }, because: SS-MOVE-1 }
      - move: { piece: fighter, to: b3 }
      - expect: { red.fighter: [b3], steps-taken: 3 }
      - end-turn
      - step: { piece: engineer, to: h11 }
      - expect: { blue.engineer: [h11], steps-left: 0 }

  - name: Where entering takes two steps, an Engineer needs an Upgrade first
    covers: [SS-MOVE-5]
    with: { rules: { entry-steps: 2 } }
    steps:
      - { refuse: { step: { piece: engineer, to: f1 } }, because: SS-MOVE-1 }
      - step: { piece: fighter, to: f1 }
      - expect: { steps-left: 1 }

  - name: A Home Zone is no short cut between its entries
    covers: [SS-MOVE-6]
    steps:
      - set: { red.fighter: [d1], red.dreadnaught: [d11], red.engineer: [a6] }
      - { refuse: { move: { piece: fighter, to: h1 } }, because: SS-MOVE-1 }
      - { refuse: { move: { piece: dreadnaught, to: h11 } }, because: SS-MOVE-1 }
      - { refuse: { step: { piece: fighter, to: h1 } }, because: SS-MOVE-2 }

  - name: A ship that is hemmed in on an entry cannot leave by the Home Zone
    covers: [SS-MOVE-6]
    steps:
      - set: { red.fighter: [e1], blue.fighter: [d1, d2, e2], blue.dreadnaught: [f2], blue.engineer: [f1] }
      - { refuse: { move: { piece: fighter, to: g1 } }, because: SS-MOVE-3 }

  - name: A ship maps before, between or after its steps, and loses none
    covers: [SS-MOVE-7]
    steps:
      - set: { red.dreadnaught: [c3] }
      - map: b2
      - move: e5
      - set: { turn: red }
      - step: e6
      - map: d6
      - expect: { steps-left: 1 }
      - step: e7
      - set: { turn: red }
      - move: e9
      - map: f10
      - expect: { red.pegs: [b2, d6, f10] }

  - name: Friends pass through one another and share a square
    covers: [SS-RULING-4]
    steps:
      - set: { red.fighter: [a1], red.dreadnaught: [a2], red.engineer: [b1], red.station: [b2] }
      - move: { piece: fighter, to: c3 }
      - expect: { steps-taken: 2 }
      - step: b2
      - expect: { red.fighter: [b2], red.station: [b2] }

  - name: Under the other reading friends block steps, though not mapping
    covers: [SS-RULING-4]
    with: { rules: { friends-share: false } }
    steps:
      - set: { red.engineer: [a1], red.dreadnaught: [a2], red.fighter: [b1], red.station: [b2] }
      - { refuse: { step: { piece: engineer, to: b2 } }, because: SS-RULING-4 }
      - set: { red.engineer.map: 3 }
      - map: { piece: engineer, at: d4 }
      - expect: { red.pegs: [d4] }
