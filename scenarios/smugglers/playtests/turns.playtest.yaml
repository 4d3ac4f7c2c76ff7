# Set-up, the order of a turn, and the Destiny cards.
format: 1
scenario: ./plain.scenario.yaml
playtests:
  - name: Everyone starts on G-043 in a new ship, with 500 credits
    covers: [SG-SETUP-2, SG-SETUP-3, SG-RULING-1]
    with: { players: 4 }
    steps:
      - expect:
          { red.at: G-043, blue.at: G-043, green.at: G-043, yellow.at: G-043, red.credits: 500, yellow.credits: 500 }
      - expect:
          { red.lightspeed: 3, red.engines: 2, red.shields: 4, red.lasers: 2, red.pods: 3, red.hull: 4, red.cargo: [] }

  - name: One seed shuffles both decks, fills six slots and picks who starts
    covers: [SG-SETUP-1, SG-SETUP-4, SG-RULING-1]
    with: { seed: 1, given: null, rules: { destiny-draws: 1 } }
    steps:
      - expect: { turn: red, slots: [jorv, belos, dorn, gault, fenn, hesper] }
      - expect: { slots.size: 6, planet-deck.size: 4, decks.destiny.size: 33 }
      - draw
      - end-turn
      - draw
      - expect: { discards.destiny: [calm], blue.friends: [pilot] }

  - name: Another seed deals other planets, and another player starts
    covers: [SG-SETUP-1, SG-SETUP-4, SG-RULING-1]
    with: { seed: 2, given: null, rules: { destiny-draws: 1 } }
    steps:
      - expect: { turn: blue, slots: [eska, dorn, ilo, hesper, jorv, belos] }
      - draw
      - expect: { blue.equipment: [turret] }

  - name: Only a planet in a slot is on the board
    covers: [SG-SETUP-4]
    steps:
      - set: { red.at: gault }
      - expect: { red.planet: none }
      - { refuse: land, because: SG-TURN-8 }
      - set: { slots: [gault] }
      - expect: { red.planet: gault }
      - land

  - name: A turn is a card, a move and an encounter, in that order
    covers: [SG-TURN-1]
    with: { rules: { destiny-draws: 1 } }
    steps:
      - set: { turn: red, decks.destiny: [calm, calm] }
      - { refuse: { move: arden }, because: SG-TURN-1 }
      - { refuse: end-turn, because: SG-TURN-1 }
      - draw
      - expect: { discards.destiny: [calm], red.credits: 500 }
      - refuse: draw
      - move: arden
      - land
      - refuse: { move: F-042 }
      - end-turn
      - expect: { turn: blue, question: destiny }

  - name: Salvage pays 150, and is discarded
    covers: [SG-TURN-2]
    with: { rules: { destiny-draws: 1 } }
    steps:
      - set: { turn: red, decks.destiny: [salvage] }
      - draw
      - expect: { red.credits: 650, discards.destiny: [salvage] }

  - name: An Ion Storm slows its ship, and is discarded when the turn ends
    covers: [SG-TURN-2]
    with: { rules: { destiny-draws: 1 } }
    steps:
      - set: { turn: red, decks.destiny: [ion-storm, calm, calm] }
      - draw
      - expect: { movement: 2, red.in-play: [ion-storm], discards.destiny: [] }
      - { refuse: { move: G-040 }, because: SG-TURN-7 }
      - end-turn
      - expect: { red.in-play: [], discards.destiny: [ion-storm] }
      - draw
      - end-turn
      - draw
      - expect: { movement: 3 }

  - name: A Pirate must be fought, pays 200 when beaten, and ends the turn
    covers: [SG-TURN-3, SG-TURN-6, SG-COMBAT-3, SG-RULING-4]
    with: { rules: { destiny-draws: 1 } }
    steps:
      - set: { turn: red, decks.destiny: [pirate], dice: [1, 2, 4, 3] }
      - draw
      - expect: { red.credits: 700, red.hull: 4, turn: blue, discards.destiny: [pirate] }

  - name: A Pirate that wins rolls Additional Damage, earns no Bounty, and ends the turn
    covers: [SG-TURN-6, SG-RULING-4]
    with: { rules: { destiny-draws: 1 } }
    steps:
      - set: { turn: red, decks.destiny: [pirate], red.bounty: 800, red.cargo: [ore], red.equipment: [deflector] }
      - set: { dice: [1, 2, 3, 4, 6, 6, 4] }
      - draw
      - expect:
          {
            red.hull: 3,
            red.lasers: 0,
            red.bounty: 800,
            red.credits: 500,
            red.cargo: [ore],
            red.equipment: [deflector],
          }
      - expect: { turn: blue, discards.destiny: [pirate] }

  - name: A player who flees from a card goes on with the turn
    covers: [SG-TURN-6, SG-COMBAT-1]
    with: { rules: { destiny-draws: 1 } }
    steps:
      - set: { turn: red, decks.destiny: [pirate], dice: [3, 2] }
      - draw
      - choose: flee
      - expect: { turn: red, movement: 3, red.credits: 500, discards.destiny: [pirate] }

  - name: A setting lets the turn go on after combat with a card
    covers: [SG-TURN-6]
    with: { rules: { destiny-draws: 1, card-combat-ends-turn: false } }
    steps:
      - set: { turn: red, decks.destiny: [pirate], dice: [1, 2, 4, 3] }
      - draw
      - expect: { turn: red, red.credits: 700 }

  - name: A Freighter can be left alone
    covers: [SG-TURN-3]
    with: { rules: { destiny-draws: 1 } }
    steps:
      - set: { turn: red, decks.destiny: [freighter] }
      - draw
      - decline
      - expect: { turn: red, movement: 3, red.credits: 500, red.bounty: 0 }

  - name: Beating a Freighter brings 400 credits and 500 Bounty
    covers: [SG-TURN-3, SG-COMBAT-3]
    with: { rules: { destiny-draws: 1 } }
    steps:
      - set: { turn: red, decks.destiny: [freighter], dice: [3, 3, 3, 3] }
      - draw
      - choose: yes
      - choose: fight
      - expect: { red.credits: 900, red.bounty: 500, turn: blue }

  - name: Fleeing from a Freighter earns nothing, even after an earlier victory
    covers: [SG-TURN-3]
    with: { rules: { destiny-draws: 1 } }
    steps:
      - set: { turn: red, red.victorious: true, decks.destiny: [freighter], dice: [3, 3] }
      - draw
      - choose: yes
      - choose: flee
      - expect: { red.credits: 500, red.bounty: 0 }

  - name: Friends and Equipment are kept from turn to turn
    covers: [SG-TURN-4]
    with: { rules: { destiny-draws: 1 } }
    steps:
      - set: { turn: red, decks.destiny: [pilot, deflector, turret] }
      - draw
      - end-turn
      - draw
      - end-turn
      - draw
      - expect: { red.friends: [pilot], red.equipment: [turret], blue.equipment: [deflector], discards.destiny: [] }
      - expect:
          {
            red.total-engines: 3,
            red.total-lasers: 3,
            red.total-shields: 4,
            blue.total-shields: 5,
            blue.total-lasers: 2,
          }

  - name: A Fixer adds 1 at Customs
    steps:
      - set: { red.at: arden, red.bounty: 500, red.friends: [fixer], dice: [3] }
      - land
      - expect: { turn: red, question: planet }

  - name: Equipment can be discarded in your own turn only, and Friends never
    covers: [SG-TURN-5]
    steps:
      - set: { red.equipment: [turret], red.friends: [pilot], blue.equipment: [deflector] }
      - { refuse: { discard: pilot }, because: SG-TURN-5 }
      - refuse: { discard: deflector, by: blue }
      - discard: turret
      - expect: { red.equipment: [], discards.destiny: [turret], red.total-lasers: 2 }

  - name: A fifth Equipment forces a discard of any one
    covers: [SG-TURN-5, SG-RULING-14]
    with: { rules: { destiny-draws: 1 } }
    steps:
      - set: { turn: red, red.equipment: [turret, turret, turret, deflector], decks.destiny: [deflector] }
      - draw
      - { refuse: end-turn, because: SG-RULING-14 }
      - choose: turret
      - expect: { red.equipment: [turret, turret, deflector, deflector], question: turn }

  - name: A higher limit keeps the fifth
    covers: [SG-TURN-5, SG-RULING-14]
    with: { rules: { destiny-draws: 1, equipment-limit: 5 } }
    steps:
      - set: { turn: red, red.equipment: [turret, turret, turret, deflector], decks.destiny: [deflector] }
      - draw
      - expect: { red.equipment.size: 5, question: turn }

  - name: Bonuses stack, outside the limits of 10 and 35
    covers: [SG-RULING-13]
    steps:
      - set: { red.at: arden, red.lasers: 9, red.engines: 10, red.shields: 9, red.equipment: [turret, turret] }
      - expect: { red.systems: 34 }
      - land
      - upgrade: lasers
      - expect: { red.lasers: 10, red.total-lasers: 12, red.systems: 35 }

  - name: A ship moves up to its Lightspeed, diagonals included, and through other ships
    covers: [SG-TURN-7]
    steps:
      - set: { blue.at: F-042 }
      - { refuse: { move: G-039 }, because: SG-TURN-7 }
      - move: E-041
      - expect: { movement: 1 }
      - { refuse: { move: E-039 }, because: SG-TURN-7 }
      - move: E-040
      - { refuse: { move: E-039 }, because: SG-TURN-7 }
      - expect: { red.at: E-040 }

  - name: A ship that stays still has an encounter
    covers: [SG-TURN-7]
    steps:
      - set: { red.at: arden }
      - land
      - expect: { question: planet }

  - name: The encounter is with a planet or a player, never both
    covers: [SG-TURN-8]
    steps:
      - set: { red.at: arden, blue.at: arden }
      - land
      - refuse: { meet: blue }
      - end-turn
      - draw
      - meet: red
      - refuse: land
      - decline
      - decline
      - expect: { turn: red }

  - name: Only a ship in the same sector can be met
    covers: [SG-TURN-8]
    with: { players: 3 }
    steps:
      - set: { blue.at: G-042 }
      - { refuse: { meet: blue }, because: SG-TURN-8 }
      - { refuse: { meet: red }, because: SG-TURN-8 }
      - meet: green

  - name: An empty Destiny deck is made again from its discards
    covers: [SG-RULING-5]
    with: { rules: { destiny-draws: 1 } }
    steps:
      - set: { turn: red, decks.destiny: [], discards.destiny: [salvage, salvage] }
      - draw
      - expect: { red.credits: 650, decks.destiny: [salvage] }

  - name: After round 100 the most credits win
    covers: [SG-RULING-2]
    steps:
      - set: { round: 99, blue.credits: 501 }
      - end-turn
      - draw
      - end-turn
      - draw
      - end-turn
      - expect: { outcome: playing, round: 100 }
      - draw
      - end-turn
      - expect: { outcome: won, reason: most-credits, winners: [blue] }

  - name: Players who tie on credits share the win, after as many rounds as the setting says
    covers: [SG-RULING-2]
    with: { rules: { round-limit: 1 } }
    steps:
      - end-turn
      - draw
      - end-turn
      - expect: { outcome: won, winners: [red, blue] }

  - name: With no ending at all, a game is abandoned at the turn limit
    covers: [SG-RULING-2]
    with: { rules: { turn-limit: 2 }, goals: { most-credits: null } }
    steps:
      - end-turn
      - draw
      - end-turn
      - expect: { outcome: abandoned }
