# Meetings and combat. The attacker's die is queued before the defender's: Engines, Lasers, then Shields.
format: 1
scenario: ./plain.scenario.yaml
playtests:
  - name: Players trade credits, goods and Equipment by consent, and can then fight
    covers: [SG-TURN-9, SG-RULING-6]
    steps:
      - set: { red.cargo: [ore], blue.equipment: [turret] }
      - meet: blue
      - propose: { give: { credits: 100, goods: [ore] }, take: { equipment: [turret] } }
      - expect: { deciding: [blue] }
      - choose: yes
      - expect:
          {
            red.credits: 400,
            red.cargo: [],
            red.equipment: [turret],
            blue.credits: 600,
            blue.cargo: [ore],
            blue.equipment: [],
          }
      - set: { dice: [6, 1] }
      - attack
      - expect: { question: fight-or-flee }
      - refuse: { propose: { give: { credits: 1 } } }

  - name: A trade that is refused changes nothing, and proposals run out
    covers: [SG-RULING-6]
    steps:
      - meet: blue
      - propose: { take: { credits: 300 } }
      - decline
      - propose: { take: { credits: 200 } }
      - decline
      - propose: { take: { credits: 100 } }
      - decline
      - expect: { red.credits: 500, blue.credits: 500 }
      - { refuse: { propose: { take: { credits: 50 } } }, because: SG-RULING-6 }

  - name: Nobody trades what they lack, or takes more than their Pods hold
    covers: [SG-RULING-6, SG-PLANET-5]
    steps:
      - set: { red.ore: 1, blue.food: 3 }
      - meet: blue
      - { refuse: { propose: { give: { credits: 501 } } }, because: SG-RULING-6 }
      - { refuse: { propose: { take: { goods: [ore] } } }, because: SG-RULING-6 }
      - { refuse: { propose: { give: { goods: [ore] } } }, because: SG-PLANET-5 }
      - propose: { give: { goods: [ore] }, take: { goods: [food] } }
      - choose: yes
      - expect: { blue.cargo: [food, food, ore] }

  - name: The active player decides first on attacking, and then the other
    covers: [SG-TURN-9, SG-RULING-6]
    steps:
      - set: { dice: [6, 1, 6, 1, 1, 1] }
      - meet: blue
      - refuse: { attack: true, by: blue }
      - decline
      - expect: { deciding: [blue] }
      - attack
      - choose: fight
      - expect: { red.hull: 3, blue.hull: 4, turn: blue }

  - name: The higher Engines roll chooses, and can flee
    covers: [SG-COMBAT-1]
    steps:
      - set: { blue.engines: 4, dice: [4, 3] }
      - meet: blue
      - attack
      - expect: { deciding: [blue] }
      - choose: flee
      - expect: { red.hull: 4, blue.hull: 4, turn: blue }

  - name: Lasers are added to the die, and the attacker can lose
    covers: [SG-COMBAT-2]
    steps:
      - set: { blue.lasers: 3, blue.equipment: [turret], dice: [6, 1, 4, 3, 1, 1] }
      - meet: blue
      - attack
      - choose: fight
      - expect: { red.hull: 3, blue.hull: 4 }

  - name: "Worked case 3: 5 against 2 hits, and shield dice of 5 breach"
    covers: [SG-COMBAT-2, SG-COMBAT-4, SG-COMBAT-5]
    steps:
      - set: { blue.ore: 1, dice: [6, 1, 5, 2, 2, 3] }
      - meet: blue
      - attack
      - choose: fight
      - expect: { blue.hull: 3, question: spoils, deciding: [red] }

  - name: "Worked case 3: shield dice of 4 hold, and one exchange is all"
    covers: [SG-COMBAT-4, SG-RULING-3]
    steps:
      - set: { blue.ore: 1, dice: [6, 1, 5, 2, 2, 2] }
      - meet: blue
      - attack
      - choose: fight
      - expect: { blue.hull: 3, blue.ore: 1, turn: blue, question: destiny }

  - name: The winner can take one Equipment
    covers: [SG-COMBAT-5]
    steps:
      - set: { blue.equipment: [turret, deflector], blue.ore: 1, dice: [6, 1, 6, 1, 6, 6] }
      - meet: blue
      - attack
      - choose: fight
      - choose: equipment
      - choose: turret
      - expect: { red.equipment: [turret], blue.equipment: [deflector], blue.ore: 1, question: destiny }

  - name: The winner can take up to 4 goods
    covers: [SG-COMBAT-5]
    steps:
      - set: { red.pods: 6, blue.pods: 6, blue.ore: 5, dice: [6, 1, 6, 1, 6, 6] }
      - meet: blue
      - attack
      - choose: fight
      - choose: goods
      - choose: ore
      - choose: ore
      - choose: ore
      - choose: ore
      - expect: { red.ore: 4, blue.ore: 1, question: destiny }

  - name: Loot needs Pods
    covers: [SG-COMBAT-5, SG-PLANET-5]
    steps:
      - set: { red.food: 2, blue.ore: 3, dice: [6, 1, 6, 1, 6, 6] }
      - meet: blue
      - attack
      - choose: fight
      - choose: goods
      - choose: ore
      - expect: { red.cargo: [food, food, ore], question: destiny }

  - name: Additional Damage takes 2 from what is rolled
    covers: [SG-COMBAT-5, SG-COMBAT-6]
    steps:
      - set: { blue.ore: 1, dice: [6, 1, 6, 1, 6, 6, 3] }
      - meet: blue
      - attack
      - choose: fight
      - choose: damage
      - expect: { blue.shields: 2, blue.hull: 3, blue.ore: 1 }

  - name: Damage stops at 0
    covers: [SG-COMBAT-6, SG-RULING-8]
    steps:
      - set: { blue.engines: 1, dice: [6, 1, 6, 1, 6, 6, 2] }
      - meet: blue
      - attack
      - choose: fight
      - expect: { blue.engines: 0 }

  - name: The owner of damaged Pods picks what to dump
    covers: [SG-RULING-8]
    steps:
      - set: { blue.cargo: [food, ore, weapons], dice: [6, 1, 6, 1, 6, 6, 5] }
      - meet: blue
      - attack
      - choose: fight
      - choose: damage
      - expect: { deciding: [blue] }
      - choose: food
      - choose: ore
      - expect: { blue.pods: 1, blue.cargo: [weapons] }

  - name: A fifth Equipment that is won out of turn forces a discard at once
    covers: [SG-RULING-14]
    steps:
      - set:
          {
            red.equipment: [turret],
            blue.equipment: [deflector, deflector, deflector, turret],
            dice: [6, 1, 1, 6, 6, 6],
          }
      - meet: blue
      - attack
      - choose: fight
      - choose: equipment
      - expect: { turn: red, deciding: [blue], question: equipment-limit }
      - choose: deflector
      - expect: { blue.equipment: [deflector, deflector, turret, turret] }

  - name: Ties are rolled again
    covers: [SG-RULING-3]
    steps:
      - set: { dice: [3, 3, 6, 1, 2, 2, 1, 6, 1, 1] }
      - meet: blue
      - attack
      - choose: fight
      - expect: { red.hull: 3, dice: [] }

  - name: A setting gives ties to the defender
    covers: [SG-RULING-3]
    with: { rules: { tie-winner: defender } }
    steps:
      - set: { dice: [3, 3, 2, 2, 1, 1] }
      - meet: blue
      - attack
      - expect: { deciding: [blue] }
      - choose: fight
      - expect: { red.hull: 3 }

  - name: A setting gives ties to the attacker
    covers: [SG-RULING-3]
    with: { rules: { tie-winner: attacker } }
    steps:
      - set: { dice: [3, 3, 2, 2, 1, 1] }
      - meet: blue
      - attack
      - expect: { deciding: [red] }
      - choose: fight
      - expect: { blue.hull: 3 }

  - name: A setting makes a combat longer
    covers: [SG-RULING-3]
    with: { rules: { exchanges: 2 } }
    steps:
      - set: { dice: [6, 1, 6, 1, 1, 1, 1, 6, 1, 1] }
      - meet: blue
      - attack
      - choose: fight
      - expect: { red.hull: 3, blue.hull: 3 }
