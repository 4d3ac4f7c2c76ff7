# Where a designer's own content meets the rules.
format: 1
scenario:
  game: smugglers
  players: 2
  given: { turn: red, slots: [arden, belos, cyra, dorn, eska, fenn], phase: move }
playtests:
  - name: A card ship gets no Hull damage from its victim's weapon
    covers: [SG-COMBAT-2]
    with: { cards: { gun: { deck: destiny, tags: [equipment], abilities: [{ modify: { rule: hit-damage, by: 1 } }] } } }
    steps:
      - set: { turn: red, red.equipment: [gun], decks.destiny: [pirate], dice: [1, 2, 3, 4, 1, 1] }
      - draw
      - expect: { red.hull: 3 }

  - name: A card ship gets no Additional Damage from its victim's weapon
    covers: [SG-COMBAT-6]
    with:
      {
        cards:
          { gun: { deck: destiny, tags: [equipment], abilities: [{ modify: { rule: additional-damage, by: 1 } }] } },
      }
    steps:
      - set: { turn: red, red.equipment: [gun], decks.destiny: [pirate], dice: [1, 2, 3, 4, 6, 6, 3] }
      - draw
      - expect: { red.shields: 2 }

  - name: A planet hears of a sale before it is replaced
    with: { planets: { cyra: { abilities: [{ when: sell, effect: [{ gain-credits: 1000 }] }] } } }
    steps:
      - set: { red.at: cyra, red.food: 1, dice: [1, 1] }
      - land
      - sell: food
      - accept: 1
      - expect: { red.credits: 1560, planet-discards: [cyra] }

  - name: A Friend with only an effect is kept
    covers: [SG-TURN-4]
    with: { cards: { pal: { deck: destiny, tags: [friend], effect: [{ gain-credits: 10 }] } } }
    steps:
      - set: { turn: red, decks.destiny: [pal] }
      - draw
      - expect: { red.credits: 510, red.friends: [pal], discards.destiny: [] }

  - name: A Booster does not fly on from a nebula
    covers: [SG-ANOMALY-2]
    with: { packs: [orrery:smugglers/black-market/black-market.pack.yaml] }
    steps:
      - set: { red.at: E-043, red.equipment: [booster] }
      - move: D-043
      - use: booster
      - refuse: { move: brix }

  - name: A ship that is wrecked at Customs delivers nothing
    with: { planets: { koroth: { abilities: [{ before: customs, effect: [{ damage: 4 }] }] } } }
    steps:
      - set: { red.at: koroth, red.pods: 6, red.brix-weapons: 6, red.run: 2, dice: [6] }
      - land
      - expect: { outcome: playing }

  - name: A run ends when its cargo has been traded away
    steps:
      - set: { red.pods: 6, red.brix-weapons: 6, red.run: 2, blue.pods: 6 }
      - meet: blue
      - propose:
          { give: { goods: [brix-weapons, brix-weapons, brix-weapons, brix-weapons, brix-weapons, brix-weapons] } }
      - choose: yes
      - expect: { red.run: 0 }

  - name: A second Destiny card is resolved after the first has ended the turn
    with: { rules: { destiny-draws: 2 } }
    steps:
      - set: { turn: red, decks.destiny: [pirate, salvage], dice: [1, 2, 4, 3] }
      - draw
      - expect: { red.credits: 850 }

  - name: A ship that is stranded in its own turn ends that turn
    covers: [SG-RULING-9]
    with: { cards: { flare: { deck: destiny, effect: [{ set: { you.lightspeed: 0 } }] } } }
    steps:
      - set: { turn: red, red.at: cyra, decks.destiny: [flare] }
      - draw
      - expect: { red.lightspeed: 1, turn: blue }
