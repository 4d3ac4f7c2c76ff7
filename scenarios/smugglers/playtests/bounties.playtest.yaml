# Placing Bounties, living with one, and collecting them.
format: 1
scenario: ./plain.scenario.yaml
playtests:
  - name: A Bounty forces Customs at every encounter, even on the same planet
    covers: [SG-BOUNTY-1]
    steps:
      - set: { red.at: cyra, red.bounty: 1, dice: [4, 2] }
      - land
      - end-turn
      - draw
      - end-turn
      - draw
      - land
      - expect: { red.credits: 300, turn: blue }

  - name: A setting lets the wanted land freely
    covers: [SG-BOUNTY-1]
    with: { rules: { bounty-forces-customs: false } }
    steps:
      - set: { red.at: cyra, red.bounty: 500, dice: [2] }
      - land
      - expect: { question: planet, dice: [2] }

  - name: One roll covers a Bounty and illegal goods
    covers: [SG-RULING-15]
    steps:
      - set: { red.at: arden, red.bounty: 500, red.weapons: 1, dice: [4, 1] }
      - land
      - expect: { question: planet, dice: [1] }

  - name: "Worked case 2: a Hull point earns 187 of a Bounty of 750"
    covers: [SG-BOUNTY-2, SG-BOUNTY-4]
    steps:
      - set: { blue.bounty: 750, dice: [6, 1, 6, 1, 1, 1] }
      - meet: blue
      - attack
      - choose: fight
      - expect: { red.credits: 687, blue.bounty: 563, blue.hull: 3 }

  - name: "Worked case 2: the last Hull point earns all 750"
    covers: [SG-BOUNTY-3, SG-BOUNTY-4]
    steps:
      - set: { blue.bounty: 750, blue.hull: 1, red.at: arden, blue.at: arden, dice: [6, 1, 6, 1, 1, 1] }
      - meet: blue
      - attack
      - choose: fight
      - expect: { red.credits: 1250, blue.bounty: 0 }

  - name: Placing a Bounty costs 500 or more, and ends the turn
    covers: [SG-BOUNTY-5, SG-RULING-7]
    steps:
      - set: { red.at: cyra, red.credits: 700, blue.bounty: 500 }
      - land
      - { refuse: { place-bounty: { player: blue, amount: 499 } }, because: SG-BOUNTY-5 }
      - { refuse: { place-bounty: { player: blue, amount: 701 } }, because: SG-BOUNTY-5 }
      - { refuse: { place-bounty: { player: red, amount: 500 } }, because: SG-BOUNTY-5 }
      - place-bounty: { player: blue, amount: 650 }
      - expect: { red.credits: 50, blue.bounty: 1150, turn: blue }

  - name: A player with a Bounty cannot place one
    covers: [SG-BOUNTY-6]
    steps:
      - set: { red.at: cyra, red.bounty: 1, dice: [6] }
      - land
      - { refuse: { place-bounty: { player: blue, amount: 500 } }, because: SG-BOUNTY-6 }

  - name: Hull lost to Additional Damage earns Bounty, point by point
    covers: [SG-RULING-7, SG-RULING-18]
    steps:
      - set: { blue.bounty: 1600, dice: [6, 1, 6, 1, 6, 6, 6] }
      - meet: blue
      - attack
      - choose: fight
      - note: 400, then 300, then 225.
      - expect: { blue.hull: 1, red.credits: 1425, blue.bounty: 675 }

  - name: A setting makes Additional Damage earn nothing
    covers: [SG-RULING-18]
    with: { rules: { additional-damage-earns-bounty: false } }
    steps:
      - set: { blue.bounty: 1600, dice: [6, 1, 6, 1, 6, 6, 6] }
      - meet: blue
      - attack
      - choose: fight
      - expect: { blue.hull: 1, red.credits: 900, blue.bounty: 1200 }

  - name: A Bounty that nobody collected outlasts the ship
    covers: [SG-RULING-18]
    steps:
      - set: { red.at: E-046, red.bounty: 500, slots: [cyra], dice: [1] }
      - slingshot
      - expect: { red.at: E-044, red.bounty: 500 }

  - name: A setting clears it
    covers: [SG-RULING-18]
    with: { rules: { loss-clears-bounty: true } }
    steps:
      - set: { red.at: E-046, red.bounty: 500, slots: [cyra], dice: [1] }
      - slingshot
      - expect: { red.bounty: 0 }
