# Nebulae, wormholes and black holes, and ships that are lost or stranded.
format: 1
scenario: ./plain.scenario.yaml
playtests:
  - name: Entering a nebula ends movement
    covers: [SG-ANOMALY-2]
    steps:
      - set: { red.at: E-043 }
      - move: D-043
      - expect: { movement: 0 }
      - { refuse: { move: C-043 }, because: SG-TURN-7 }

  - name: A route goes round a nebula, or not at all
    covers: [SG-ANOMALY-2]
    steps:
      - set: { red.at: E-042, red.lightspeed: 2 }
      - { refuse: { move: C-043 }, because: SG-ANOMALY-2 }
      - move: C-042
      - expect: { movement: 0 }

  - name: A setting lets ships through
    covers: [SG-ANOMALY-2]
    with: { rules: { nebula-stops: false } }
    steps:
      - set: { red.at: E-042, red.lightspeed: 2 }
      - move: C-043
      - expect: { red.at: C-043 }

  - name: A ship leaves a nebula freely, and crosses unused anomalies
    covers: [SG-RULING-17]
    steps:
      - set: { red.at: D-043, red.lightspeed: 7, dice: [1] }
      - move: E-046
      - move: G-045
      - move: G-047
      - expect: { movement: 0, anomalies-used: 0, dice: [1] }

  - name: Shields count as 0 in a nebula, Deflectors and all
    covers: [SG-ANOMALY-3]
    steps:
      - set: { red.at: D-043, blue.at: D-043, blue.equipment: [deflector], dice: [6, 1, 6, 1, 1, 1] }
      - expect: { blue.total-shields: 0 }
      - meet: blue
      - attack
      - choose: fight
      - expect: { question: spoils }

  - name: A wormhole leads to the one that is rolled, at no cost
    covers: [SG-ANOMALY-4]
    steps:
      - { refuse: enter-wormhole, because: SG-ANOMALY-4 }
      - move: G-045
      - set: { dice: [2] }
      - enter-wormhole
      - expect: { red.at: L-038, movement: 1 }
      - move: K-039

  - name: One wormhole or slingshot a turn, in all, and nebulae apply after it
    covers: [SG-ANOMALY-1, SG-RULING-10]
    steps:
      - set: { red.at: E-046, red.lightspeed: 4, dice: [6] }
      - slingshot
      - { refuse: slingshot, because: SG-ANOMALY-1 }
      - move: G-045
      - { refuse: enter-wormhole, because: SG-ANOMALY-1 }
      - move: J-044
      - expect: { movement: 0 }

  - name: A setting allows two
    covers: [SG-ANOMALY-1, SG-RULING-10]
    with: { rules: { anomaly-limit: 2 } }
    steps:
      - set: { red.at: E-046, dice: [6, 5] }
      - slingshot
      - move: G-045
      - enter-wormhole
      - expect: { red.at: L-048 }
      - { refuse: enter-wormhole, because: SG-ANOMALY-1 }

  - name: On a 6 a ship leaves the board, and comes back to a full turn
    covers: [SG-ANOMALY-5, SG-ANOMALY-6]
    steps:
      - set: { red.at: G-045, blue.at: G-045, dice: [6, 4] }
      - enter-wormhole
      - expect: { red.at: none, turn: blue }
      - draw
      - { refuse: { meet: red }, because: SG-TURN-8 }
      - end-turn
      - { refuse: draw, because: SG-ANOMALY-6 }
      - leave-wormhole
      - expect: { red.at: B-048, question: destiny }
      - draw
      - expect: { movement: 3 }

  - name: A 6 for the exit misses the turn
    covers: [SG-RULING-10]
    steps:
      - set: { turn: red, red.at: none, dice: [6] }
      - leave-wormhole
      - expect: { red.at: none, turn: blue }

  - name: "Worked case 4: a slingshot turns 3 movement into 6"
    covers: [SG-ANOMALY-7, SG-ANOMALY-8]
    steps:
      - { refuse: slingshot, because: SG-ANOMALY-7 }
      - set: { red.at: E-045, red.lightspeed: 4, dice: [2] }
      - move: E-046
      - slingshot
      - expect: { movement: 6 }

  - name: "Worked case 4: a slingshot on a 1 loses the ship"
    covers: [SG-ANOMALY-8, SG-LOST-1, SG-RULING-9]
    steps:
      - set: { red.at: I-040, red.lasers: 7, red.hull: 2, red.ore: 2, slots: [dorn], dice: [1] }
      - slingshot
      - expect: { red.at: I-042, red.lasers: 2, red.hull: 4, red.cargo: [], turn: blue }

  - name: A setting lets the cargo survive
    covers: [SG-RULING-9]
    with: { rules: { loss-keeps-cargo: true } }
    steps:
      - set: { red.at: I-040, red.ore: 2, slots: [dorn], dice: [1] }
      - slingshot
      - expect: { red.ore: 2 }

  - name: A ship at Hull 0 is lost once the winner has had the spoils
    covers: [SG-LOST-1, SG-LOST-2, SG-RULING-9]
    steps:
      - set: { blue.hull: 1, blue.pods: 8, blue.ore: 1, blue.equipment: [turret, deflector], dice: [6, 1, 6, 1, 6, 6] }
      - meet: blue
      - attack
      - choose: fight
      - choose: goods
      - choose: ore
      - expect:
          {
            red.ore: 1,
            blue.at: H-044,
            blue.hull: 4,
            blue.pods: 3,
            blue.equipment: [],
            discards.destiny.size: 2,
            turn: blue,
            question: destiny,
          }

  - name: Each Friend leaves on 1 to 3
    covers: [SG-LOST-3]
    steps:
      - set: { red.at: I-040, red.friends: [pilot, fixer], slots: [dorn], dice: [1, 3, 4] }
      - slingshot
      - expect: { red.friends: [fixer], discards.destiny: [pilot] }

  - name: Credits rise to 500, and never fall to it
    covers: [SG-LOST-4]
    steps:
      - set: { red.at: I-040, red.credits: 20, blue.at: I-040, blue.credits: 900, slots: [dorn], dice: [1, 1] }
      - slingshot
      - draw
      - slingshot
      - expect: { red.credits: 500, blue.credits: 900 }

  - name: The owner picks between planets that are equally near
    covers: [SG-RULING-9]
    steps:
      - set: { red.at: I-040, dice: [1] }
      - slingshot
      - expect: { question: nearest-planet }
      - refuse: { choose: belos }
      - choose: eska
      - expect: { red.at: G-039 }

  - name: Koroth can be the nearest planet
    covers: [SG-RULING-9]
    steps:
      - set: { red.at: I-040, slots: [ilo], dice: [1] }
      - slingshot
      - expect: { red.at: M-043 }

  - name: A stranded ship pays 1000 for a tow and Lightspeed 1
    covers: [SG-LOST-5]
    steps:
      - set: { blue.lightspeed: 2, blue.credits: 1500, dice: [6, 1, 6, 1, 6, 6, 1] }
      - meet: blue
      - attack
      - choose: fight
      - expect: { blue.at: H-044, blue.lightspeed: 1, blue.credits: 500 }

  - name: "Worked case 5: stranded with 600 credits, 100 are left"
    covers: [SG-LOST-5, SG-LOST-6]
    steps:
      - set: { blue.lightspeed: 1, blue.credits: 600, dice: [6, 1, 6, 1, 6, 6, 1] }
      - meet: blue
      - attack
      - choose: fight
      - expect: { blue.lightspeed: 1, blue.credits: 100 }

  - name: With 100 or less a tow is free
    covers: [SG-LOST-6]
    steps:
      - set: { blue.lightspeed: 1, blue.credits: 60, dice: [6, 1, 6, 1, 6, 6, 1] }
      - meet: blue
      - attack
      - choose: fight
      - expect: { blue.lightspeed: 1, blue.credits: 60 }
