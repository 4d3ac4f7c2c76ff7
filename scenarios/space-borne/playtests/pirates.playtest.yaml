format: 1
scenario: ./plain.scenario.yaml
x-one-card: &one-card { pirate-track: [1] }
playtests:
  - name: After every turn the track says how many pirate cards are drawn, each adding a pirate
    covers: [SB-PIRATE-1]
    with: { rules: { pirate-track: [1, 3, 2] } }
    steps:
      - end-turn
      - expect: { pirates: { 414: 1 }, supply.pirates: 39 }
      - set: { stage: 1 }
      - end-turn
      - expect: { pirates: { 414: 1, 420: 1, 311: 1, 316: 1 } }
      - set: { stage: 2, pirates: {}, decks.pirates: [blue-moon, blue-moon, red-moon], discards.pirates: [] }
      - end-turn
      - expect: { pirates: { 408: 2 }, decks.pirates: [red-moon], discards.pirates: [blue-moon, blue-moon] }

  - name: An empty pirate deck reshuffles its discards, even in mid-phase
    covers: [SB-RULING-12]
    with: { rules: { pirate-track: [2] } }
    steps:
      - set: { decks.pirates: [blue-moon], discards.pirates: [blue-moon, blue-moon] }
      - end-turn
      - expect: { pirates: { 408: 2 }, decks.pirates.size: 2, discards.pirates.size: 1, outcome: playing }

  - name: A patrol is removed in place of one pirate, on its own tile only
    covers: [SB-PIRATE-2]
    with: { rules: *one-card }
    steps:
      - set: { patrols: [414, 413], decks.pirates: [green-moon, green-moon] }
      - end-turn
      - expect: { pirates: {}, patrols: [413], supply.patrols: 15, supply.pirates: 40 }
      - end-turn
      - expect: { pirates: { 414: 1 }, patrols: [413] }

  - name: A patrol stops a fourth pirate, and so the base
    covers: [SB-PIRATE-2]
    with: { rules: *one-card }
    steps:
      - set: { patrols: [414], pirates.414: 3 }
      - end-turn
      - expect: { pirates: { 414: 3 }, bases: [], patrols: [] }

  - name: A third pirate stays, and a fourth becomes a base and sends the three back to the supply
    covers: [SB-PIRATE-3, SB-RULING-13]
    with: { rules: *one-card }
    steps:
      - set: { pirates.414: 2, decks.pirates: [green-moon, green-moon] }
      - end-turn
      - expect: { pirates: { 414: 3 }, bases: [] }
      - end-turn
      - expect: { pirates: {}, bases: [414], supply.pirates: 40, supply.bases: 3 }

  - name: A pirate due on a base leaves the supply, and stays out when the base falls
    covers: [SB-PIRATE-4]
    with: { rules: *one-card }
    steps:
      - set: { bases: [311], decks.pirates: [green-satellite] }
      - end-turn
      - expect: { pirates: {}, bases: [311], supply.pirates: 39 }
      - flick: { to: green-satellite }
      - flick: { to: target }
      - expect: { bases: [], supply.pirates: 39 }

  - name: A base on a planet destroys everyone's flags there for good
    covers: [SB-PIRATE-5]
    with: { variant: semi-coop, rules: *one-card }
    steps:
      - set: { flags.green.red: 2, flags.green.blue: 1, pirates.413: 3, decks.pirates: [green-planet] }
      - expect: { red.spare-flags: 7, blue.spare-flags: 8 }
      - end-turn
      - expect: { flags.green.red: 0, flags.green.blue: 0, flags.red.red: 1, red.spare-flags: 7, blue.spare-flags: 8 }

  - name: A base on a planet stops only that planet's player from earning bonus cards
    covers: [SB-PIRATE-5]
    steps:
      - set: { bases: [401], blue.at: 101 }
      - flick: { to: 506 }
      - flick: { to: 607 }
      - flick: { to: target }
      - expect: { red.recons: 1, red.bonus: [] }
      - end-turn
      - flick: { to: 412 }
      - expect: { blue.bonus.size: 1 }

  - name: Beating the base at home lets the player earn bonus cards again
    covers: [SB-PIRATE-5]
    steps:
      - set: { bases: [401], red.at: 201 }
      - flick: { to: red-planet }
      - flick: { to: short }
      - flick: { to: short }
      - flick: { to: target }
      - flick: { to: 506 }
      - expect: { red.bonus.size: 1 }

  - name: A planet's crystal cannot be found while a base stands there
    covers: [SB-PIRATE-5]
    steps:
      - set: { bases: [413], red.at: green-planet, red.hand: [green, green, green, green, green] }
      - { refuse: find-crystal, because: SB-PIRATE-5 }
      - set: { bases: [414, 311] }
      - find-crystal
      - expect: { red.carrying: [green] }

  - name: A base on a satellite holds only that colour's player to 1 recon a turn
    covers: [SB-PIRATE-6]
    steps:
      - set: { bases: [318], blue.at: 401 }
      - flick: { to: 405 }
      - flick: { to: 409 }
      - end-turn
      - flick: { to: 405 }
      - flick: { to: 409 }
      - end-turn
      - expect: { red.hand.size: 1, blue.hand.size: 2 }

  - name: A base on a moon deals 1 damage to a ship that passes 1 tile away, and none at 2
    covers: [SB-PIRATE-7]
    steps:
      - set: { bases: [408], red.at: 403 }
      - flick: { to: 411 }
      - expect: { red.shields: 4 }
      - set: { red.at: 404 }
      - flick: { to: 410 }
      - expect: { red.at: 410, red.shields: 3 }

  - name: A moon base hits once a flick, over its own tile or starting or ending beside it
    covers: [SB-PIRATE-7, SB-RULING-19]
    steps:
      - set: { bases: [408], red.at: 405 }
      - flick: { to: 511 }
      - expect: { red.shields: 3 }
      - flick: { to: 307 }
      - expect: { red.shields: 2 }
      - flick: { to: 207 }
      - expect: { red.shields: 1 }

  - name: Bases on planets and satellites do not fire on passing ships
    covers: [SB-PIRATE-7]
    steps:
      - set: { bases: [407, 305], red.at: 405 }
      - flick: { to: 511 }
      - expect: { red.shields: 4 }

  - name: A moon base hits a flick that is sent back
    covers: [SB-PIRATE-7, SB-RULING-19]
    with: { galaxy: { tiles: { 405: large-asteroids } } }
    steps:
      - set: { bases: [408] }
      - flick: { to: 405 }
      - flick: { to: 407 }
      - expect: { red.at: 405, red.shields: 1 }
