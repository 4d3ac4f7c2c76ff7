format: 1
scenario: ./plain.scenario.yaml
x-pack: &pack
  packs: [./ion-reef.pack.yaml]
  galaxy: { tiles: { 303: ion-reef, 307: ion-reef } }
playtests:
  - name: The house rule makes the hand limit eight
    with: *pack
    steps:
      - set: { red.hand: [red, red, red, red, red, red, red, red, red] }
      - end-turn
      - expect: { red.hand.size: 8 }

  - name: Each Ion Reef does one damage and gives ten seconds
    with: *pack
    steps:
      - set: { red.fuel: 30 }
      - flick: { to: 303 }
      - expect: { red.shields: 3, red.fuel: 35 }
      - flick: { to: 307 }
      - expect: { red.shields: 2, red.fuel: 40 }

  - name: An Ion Reef does nothing to a ship that passes over it
    with: *pack
    steps:
      - set: { red.at: 301, red.fuel: 30 }
      - flick: { to: 406 }
      - expect: { red.shields: 4, red.fuel: 25 }

  - name: An Ion Reef's fuel lets a ship that arrived dry start another flight
    with: *pack
    steps:
      - set: { red.fuel: 5, red.reserve: 0 }
      - flick: { to: 303 }
      - flick: { to: blue-planet }
      - expect: { red.fuel: 5, red.actions: 2 }

  - name: Salvage Rights draws two bonus cards on a moon
    with: *pack
    steps:
      - set: { red.at: blue-moon, red.weapons: 1, red.bonus: [salvage-rights] }
      - play: salvage-rights
      - expect: { red.bonus: [spare-plating, spare-plating], red.weapons: 1 }

  - name: Salvage Rights reloads one weapon elsewhere
    with: *pack
    steps:
      - set: { red.weapons: 1, red.bonus: [salvage-rights] }
      - play: salvage-rights
      - expect: { red.bonus: [], red.weapons: 2 }

  - name: Fleet Refit repairs a shield for each player
    with: *pack
    steps:
      - set: { red.shields: 1, blue.shields: 2, blue.hand: [fleet-refit] }
      - { play: fleet-refit, by: blue }
      - expect: { red.shields: 2, blue.shields: 3 }

  - name: The second-wind sticker gives two actions once a game
    with:
      packs: [./ion-reef.pack.yaml]
      players: [{ color: red, pilot: elvira, stickers: [second-wind] }, { color: blue, pilot: ryder }]
    steps:
      - use: second-wind
      - expect: { red.actions: 6 }
      - end-turn
      - refuse: { use: second-wind }
      - end-turn
      - refuse: { use: second-wind }
