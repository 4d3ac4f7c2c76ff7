format: 1
scenario: ./plain.scenario.yaml
x-rocks: &rocks { tiles: { 201: large-asteroids } }
playtests:
  - name: A ship survives at 0 shields
    covers: [SB-LOST-1]
    with: { galaxy: *rocks }
    steps:
      - set: { red.shields: 2 }
      - flick: { to: 201 }
      - expect: { red.shields: 0, red.pilots: 3, red.at: 201, turn: red }

  - name: Damage below 0 shields loses the ship, and the next starts at home in full
    covers: [SB-LOST-1, SB-LOST-2, SB-RULING-4]
    with: { galaxy: *rocks }
    steps:
      - set: { red.shields: 1, red.weapons: 0, red.fuel: 20, red.reserve: 0 }
      - flick: { to: 201 }
      - end-turn
      - expect: { turn: red, red.pilots: 2, red.at: 401, red.landed: true, red.shields: 4, red.weapons: 4 }
      - expect: { red.fuel: 60, red.reserve: 30, red.actions: 4 }

  - name: A failed recovery loses the ship whatever its shields
    covers: [SB-LOST-1]
    steps:
      - set: { red.reserve: 0, red.magic-crystals: 0 }
      - flick: { to: 601 }
      - flick: { to: short, seconds: 60 }
      - decline
      - expect: { red.pilots: 2, red.at: 401, turn: blue }

  - name: A lost player keeps 2 chosen coordinate cards, discards the rest and draws 1 bonus card
    covers: [SB-LOST-2, SB-RULING-4]
    with:
      galaxy: *rocks
      cards:
        field-repairs: { deck: events, effect: [{ repair: 1 }] }
        spare-shells: { deck: bonus, effect: [{ reload: 1 }] }
    steps:
      - set: { red.shields: 0, red.hand: [red, blue, green, yellow, field-repairs], red.bonus: [spare-shells] }
      - flick: { to: 201 }
      - refuse: { choose: field-repairs }
      - choose: yellow
      - choose: blue
      - expect: { red.hand: [blue, yellow], red.bonus: [spare-plating], turn: blue }
      - expect: { discards.coordinates.size: 2, discards.events: [field-repairs], discards.bonus: [spare-shells] }

  - name: A lost player with fewer than 2 coordinate cards keeps them and draws none
    covers: [SB-LOST-2]
    with: { galaxy: *rocks }
    steps:
      - set: { red.shields: 0, red.hand: [red] }
      - flick: { to: 201 }
      - expect: { red.hand: [red], turn: blue }

  - name: A loss takes the turn's actions and recons, and the pirate phase still comes
    covers: [SB-RULING-4]
    with: { galaxy: *rocks, rules: { pirate-track: [1] } }
    steps:
      - set: { red.shields: 0 }
      - flick: { to: 405 }
      - flick: { to: 201 }
      - expect: { turn: blue, red.hand: [], decks.coordinates.size: 8, pirates: { 414: 1 } }

  - name: Pirates at home do not harm the new ship in the turn of the loss
    covers: [SB-LOST-2]
    with: { galaxy: *rocks }
    steps:
      - set: { red.shields: 0, pirates.401: 2 }
      - flick: { to: 201 }
      - end-turn
      - expect: { turn: red, red.shields: 4 }

  - name: A mine that destroys a ship still does its work on the board, and spares the new ship
    covers: [SB-LOST-2]
    with:
      galaxy: *rocks
      counters: { blasts: {}, wrecks: {}, scars: { per: player } }
      tokens:
        crater: {}
        mine:
          abilities:
            - when: rest-here
              effect:
                - damage: 3
                - choose: [[{ damage: 1 }], [{ damage: 2 }]]
                - damage: 1
                - remove: { token: mine }
                - add: { you.scars: 1 }
                - add: { blasts: 1 }
                - place: { token: crater, at: you }
                - place: { token: crater, at: event.at }
                - move: { token: crater, from: crater, to: 404 }
                - set: { wrecks: 3 }
                - add: { wrecks: { fact: you.shields } }
                - pick: { token: mine }
                - add: { blasts: 1 }
    steps:
      - set: { red.shields: 0, tokens.mine: [405] }
      - flick: { to: 405 }
      - expect: { red.pilots: 2, red.shields: 4, red.scars: 0, tokens.mine: [] }
      - expect: { tokens.crater: [404], blasts: 1, wrecks: 3 }

  - name: Settings give the chart's loss, with 2 bonus cards and 2 fresh coordinate cards
    covers: [SB-RULING-4]
    with: { galaxy: *rocks, rules: { lost-bonus-cards: 2, lost-redraws-hand: true } }
    steps:
      - set: { red.shields: 0, red.hand: [red, red, blue] }
      - flick: { to: 201 }
      - expect: { red.hand: [green, green], red.bonus: [spare-plating, spare-plating], turn: blue }

  - name: A Pro's loss follows the prose too
    covers: [SB-RULING-4]
    with: { mode: pro, galaxy: *rocks }
    steps:
      - set: { red.shields: 0, red.hand: [red, blue] }
      - flick: { to: 201 }
      - expect: { red.hand: [red, blue], red.bonus: [spare-plating] }

  - name: Carried crystals go back to their planets, where anyone collects them by landing
    covers: [SB-LOST-3, SB-RULING-26]
    with: { galaxy: *rocks }
    steps:
      - set: { red.shields: 0, red.carrying: [green, yellow] }
      - flick: { to: 201 }
      - expect: { red.carrying: [], dropped: [green, yellow], turn: blue }
      - flick: { to: green-satellite }
      - expect: { blue.carrying: [] }
      - flick: { to: green-planet }
      - expect: { blue.carrying: [green], dropped: [yellow], blue.actions: 2 }

  - name: A dropped crystal cannot be collected while a base stands on its planet
    covers: [SB-RULING-26]
    with: { rules: { shields: 5 } }
    steps:
      - set: { dropped: [green], bases: [413], red.reserve: 0, red.magic-crystals: 0 }
      - flick: { to: green-planet }
      - flick: { to: short, seconds: 60 }
      - decline
      - expect: { red.at: 413, red.landed: true, red.carrying: [], dropped: [green] }

  - name: A player with no pilot left is out and takes no more turns
    covers: [SB-LOST-4]
    with: { galaxy: *rocks }
    steps:
      - set: { red.shields: 0, red.pilots: 1 }
      - flick: { to: 201 }
      - expect: { red.pilots: 0, turn: blue, outcome: playing }
      - end-turn
      - expect: { turn: blue }

  - name: A player who is out is asked for no rescue
    covers: [SB-LOST-4]
    steps:
      - set: { blue.pilots: 0, red.reserve: 0, red.magic-crystals: 0 }
      - flick: { to: 601 }
      - flick: { to: short, seconds: 60 }
      - expect: { red.pilots: 2, turn: red, question: turn }
