# Trading, Customs and upgrades.
format: 1
scenario: ./plain.scenario.yaml
playtests:
  - name: A purchase rolls Availability and then Demand, and ends the turn
    covers: [SG-PLANET-1, SG-PLANET-3, SG-PLANET-4]
    steps:
      - set: { red.at: cyra, red.pods: 6, dice: [1, 2] }
      - land
      - buy: medicine
      - expect: { offer.available: 3, offer.price: 90 }
      - { refuse: { accept: 4 }, because: SG-PLANET-3 }
      - { refuse: { accept: 0 }, because: SG-RULING-16 }
      - accept: 3
      - expect: { red.medicine: 3, red.credits: 230, turn: blue }

  - name: A buyer cannot spend more than they have
    covers: [SG-PLANET-3]
    steps:
      - set: { red.at: dorn, dice: [6, 6] }
      - land
      - buy: weapons
      - expect: { offer.available: 6, offer.price: 200 }
      - { refuse: { accept: 3 }, because: SG-PLANET-3 }
      - accept: 2
      - expect: { red.credits: 100 }

  - name: A sale pays by Demand, and brings a new planet to the slot
    covers: [SG-PLANET-3, SG-PLANET-6]
    steps:
      - set: { red.at: eska, red.medicine: 3, dice: [1, 4] }
      - land
      - sell: medicine
      - expect: { offer.available: 2, offer.price: 270 }
      - { refuse: { accept: 3 }, because: SG-PLANET-3 }
      - accept: 2
      - expect: { red.medicine: 1, red.credits: 1040, red.planet: none, turn: blue }
      - expect: { slots: [arden, belos, cyra, dorn, gault, fenn], planet-discards: [eska] }

  - name: Buying, refusing and upgrading leave the planet where it is
    covers: [SG-PLANET-4, SG-PLANET-6]
    steps:
      - set: { red.at: cyra, blue.at: cyra, blue.food: 1 }
      - land
      - buy: medicine
      - accept: 1
      - draw
      - land
      - sell: food
      - decline
      - expect: { turn: red, blue.food: 1, blue.credits: 500 }
      - draw
      - land
      - upgrade: pods
      - end-turn
      - expect: { slots: [arden, belos, cyra, dorn, eska, fenn] }

  - name: A setting keeps a planet after a sale
    covers: [SG-PLANET-6]
    with: { rules: { sale-replaces-planet: false } }
    steps:
      - set: { red.at: cyra, red.food: 1 }
      - land
      - sell: food
      - accept: 1
      - expect: { red.planet: cyra }

  - name: An empty Planet deck is made again from its discards
    covers: [SG-RULING-5]
    steps:
      - set: { planet-discards: [gault, hesper, ilo, jorv], red.at: cyra, red.food: 1 }
      - expect: { planet-deck: [] }
      - land
      - sell: food
      - accept: 1
      - expect: { slots.size: 6, planet-deck.size: 3, planet-discards: [cyra], red.planet: none }

  - name: Upgrading is the turn's one thing
    covers: [SG-PLANET-1, SG-BOUNTY-5]
    steps:
      - set: { red.at: cyra, red.food: 1, red.credits: 2000 }
      - land
      - upgrade: pods
      - { refuse: { buy: medicine }, because: SG-PLANET-1 }
      - { refuse: { sell: food }, because: SG-PLANET-1 }
      - { refuse: { place-bounty: { player: blue, amount: 500 } }, because: SG-PLANET-1 }

  - name: A planet trades only what it lists
    covers: [SG-RULING-16]
    steps:
      - set: { red.at: cyra, red.medicine: 1 }
      - land
      - { refuse: { buy: ore }, because: SG-RULING-16 }
      - { refuse: { sell: medicine }, because: SG-RULING-16 }
      - { refuse: { sell: food }, because: SG-RULING-16 }

  - name: Brix and Koroth sell upgrades at Military prices, and take Bounties
    covers: [SG-RULING-16, SG-WIN-4]
    steps:
      - set: { red.at: brix, blue.at: koroth, blue.credits: 700 }
      - land
      - upgrade: lightspeed
      - upgrade: lasers
      - expect: { red.credits: 260 }
      - end-turn
      - draw
      - land
      - upgrade: pods
      - expect: { blue.credits: 650 }
      - set: { turn: blue }
      - draw
      - land
      - place-bounty: { player: red, amount: 500 }
      - expect: { red.bounty: 500 }

  - name: Goods never exceed Pods
    covers: [SG-PLANET-5]
    steps:
      - set: { red.at: arden, red.ore: 1, dice: [6, 1] }
      - land
      - buy: food
      - { refuse: { accept: 3 }, because: SG-PLANET-5 }
      - accept: 2
      - set: { turn: red }
      - draw
      - land
      - { refuse: { buy: food }, because: SG-PLANET-5 }

  - name: Legal goods need no Customs roll
    covers: [SG-PLANET-2]
    steps:
      - set: { red.at: belos, red.weapons: 1, dice: [1] }
      - land
      - expect: { question: planet, dice: [1] }

  - name: Customs on a 1 seizes only the illegal goods, and adds 500 Bounty
    covers: [SG-PLANET-2]
    steps:
      - set: { red.at: arden, red.cargo: [weapons, weapons, ore], dice: [1] }
      - land
      - expect: { red.cargo: [ore], red.bounty: 500, turn: blue }

  - name: Customs on a 2 fines 200, or all if less
    covers: [SG-PLANET-2]
    steps:
      - set: { red.at: arden, red.weapons: 1, blue.at: arden, blue.weapons: 1, blue.credits: 150, dice: [2, 2] }
      - land
      - draw
      - land
      - expect: { red.credits: 300, red.weapons: 1, blue.credits: 0, turn: red }

  - name: Customs on a 3 turns a ship away, and on a 4 passes it
    covers: [SG-PLANET-2]
    steps:
      - set: { red.at: arden, red.weapons: 1, blue.at: arden, blue.weapons: 1, dice: [3, 4] }
      - land
      - expect: { turn: blue, red.credits: 500, red.weapons: 1 }
      - draw
      - land
      - expect: { turn: blue, question: planet }

  - name: A Small port adds 1 at Customs, and illegal goods sell for double
    covers: [SG-PLANET-2, SG-PLANET-3]
    steps:
      - set: { red.at: fenn, red.weapons: 2, dice: [3, 2, 1] }
      - land
      - sell: weapons
      - expect: { offer.available: 2, offer.price: 480 }
      - accept: 2
      - expect: { red.credits: 1460 }

  - name: "Worked case 1: 2 Pods and 1 Lightspeed at a Large port cost 220"
    covers: [SG-PLANET-7]
    steps:
      - set: { red.at: arden }
      - land
      - upgrade: pods
      - upgrade: pods
      - upgrade: lightspeed
      - expect: { red.credits: 280, red.pods: 5, red.lightspeed: 4 }

  - name: A Large port's other prices, and no upgrade on credit
    covers: [SG-PLANET-7]
    steps:
      - set: { red.at: arden, red.hull: 3, red.credits: 489 }
      - land
      - upgrade: engines
      - upgrade: shields
      - upgrade: lasers
      - upgrade: hull
      - expect: { red.credits: 139, red.engines: 3, red.shields: 5, red.lasers: 3, red.hull: 4 }
      - { refuse: { upgrade: lightspeed }, because: SG-PLANET-7 }

  - name: A Small port's prices
    covers: [SG-PLANET-7]
    steps:
      - set: { red.at: belos, red.hull: 3, red.credits: 1000 }
      - land
      - upgrade: lightspeed
      - expect: { red.credits: 820 }
      - upgrade: engines
      - upgrade: shields
      - upgrade: lasers
      - expect: { red.credits: 460 }
      - upgrade: pods
      - expect: { red.credits: 400 }
      - upgrade: hull
      - expect: { red.credits: 320 }

  - name: A Military port's prices
    covers: [SG-PLANET-7]
    steps:
      - set: { red.at: eska, red.hull: 3, red.credits: 1000 }
      - land
      - upgrade: lightspeed
      - expect: { red.credits: 840 }
      - upgrade: engines
      - upgrade: shields
      - upgrade: lasers
      - expect: { red.credits: 600 }
      - upgrade: pods
      - expect: { red.credits: 550 }
      - upgrade: hull
      - expect: { red.credits: 490 }

  - name: No system goes above 10
    covers: [SG-PLANET-8]
    steps:
      - set: { red.at: arden, red.pods: 9 }
      - land
      - upgrade: pods
      - { refuse: { upgrade: pods }, because: SG-PLANET-8 }

  - name: Systems total at most 35, and Hull is not counted
    covers: [SG-PLANET-9]
    steps:
      - set: { red.at: arden, red.engines: 10, red.shields: 10, red.lasers: 8, red.hull: 3 }
      - land
      - upgrade: pods
      - { refuse: { upgrade: pods }, because: SG-PLANET-9 }
      - upgrade: hull
      - expect: { red.systems: 35, red.hull: 4 }

  - name: Hull is repaired up to its maximum
    covers: [SG-RULING-8]
    steps:
      - set: { red.at: arden, red.hull: 3 }
      - land
      - upgrade: hull
      - { refuse: { upgrade: hull }, because: SG-RULING-8 }

  - name: A setting forbids repairs
    covers: [SG-RULING-8]
    with: { rules: { hull-repairs: false } }
    steps:
      - set: { red.at: arden, red.hull: 3 }
      - land
      - { refuse: { upgrade: hull }, because: SG-PLANET-7 }
