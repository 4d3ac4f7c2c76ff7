format: 1
scenario: ./plain.scenario.yaml
x-no-pirates: &no-pirates { pirate-track: [0] }
x-draw: &draw { red.recons: 1, decks.coordinates: [black-hole, green] }
playtests:
  - name: The dormant black hole can be crossed and rested on
    covers: [SB-HOLE-1]
    steps:
      - flick: { to: 207 }
      - flick: { to: 0 }
      - end-turn
      - expect: { stage: 0, red.at: 0, red.shields: 4, red.pilots: 3, turn: blue }

  - name: The first Black Hole card wakes the black hole
    covers: [SB-HOLE-1]
    steps:
      - set: *draw
      - end-turn
      - flick: { to: 0 }
      - expect: { target: black-hole }

  - name: A Black Hole card moves the track one stage and uses up the draw
    covers: [SB-HOLE-2, SB-RULING-12]
    steps:
      - set: *draw
      - end-turn
      - expect: { stage: 1, red.hand: [], decks.coordinates: [green] }

  - name: Two Black Hole cards in a turn move the track twice, ahead of the pirate phase
    covers: [SB-HOLE-2]
    with: { rules: { pirate-track: [0, 0, 1], pirates-per-base: 9 } }
    steps:
      - set: { red.recons: 2, decks.coordinates: [black-hole, black-hole] }
      - set: { decks.pirates: [green-moon, green-moon, green-moon], discards.pirates: [] }
      - end-turn
      - expect: { stage: 2, pirates: { 414: 3 } }

  - name: The bottom pirate card adds one pirate, and goes on top with the discards
    covers: [SB-HOLE-3, SB-RULING-12]
    with: { rules: *no-pirates }
    steps:
      - set: *draw
      - set: { decks.pirates: [green-moon, yellow-moon, blue-moon], discards.pirates: [blue-moon, blue-moon] }
      - end-turn
      - expect: { pirates: { 408: 1 }, discards.pirates: [] }
      - expect: { decks.pirates: [blue-moon, blue-moon, blue-moon, green-moon, yellow-moon] }

  - name: A patrol stops the surge
    covers: [SB-RULING-12]
    with: { rules: *no-pirates }
    steps:
      - set: *draw
      - set: { decks.pirates: [blue-moon], patrols: [408] }
      - end-turn
      - expect: { pirates: {}, patrols: [] }

  - name: The surge can build a base
    covers: [SB-RULING-12]
    with: { rules: *no-pirates }
    steps:
      - set: *draw
      - set: { decks.pirates: [blue-moon], pirates.408: 3 }
      - end-turn
      - expect: { pirates: {}, bases: [408] }

  - name: A surge onto a base takes a pirate from the supply
    covers: [SB-RULING-12]
    with: { rules: *no-pirates }
    steps:
      - set: *draw
      - set: { decks.pirates: [blue-moon], bases: [408] }
      - end-turn
      - expect: { pirates: {}, supply.pirates: 39 }

  - name: The surge comes before the tiles go, so its pirate can be swallowed
    covers: [SB-HOLE-3, SB-HOLE-4]
    with: { rules: *no-pirates }
    steps:
      - set: *draw
      - set: { stage: 3, decks.pirates: [blue-satellite] }
      - end-turn
      - expect: { pirates: {}, supply.pirates: 39 }

  - name: Stages 1 to 4 take the centre and then rings 1, 2 and 3
    covers: [SB-HOLE-4]
    with: { rules: *no-pirates }
    steps:
      - set: { red.recons: 1, decks.coordinates: [black-hole, black-hole, black-hole, black-hole] }
      - end-turn
      - expect: { tiles.0: none, tiles.101: open-space, tiles.106: open-space }
      - set: { blue.recons: 1 }
      - end-turn
      - expect: { tiles.101: none, tiles.106: none, tiles.201: open-space }
      - set: { red.recons: 1 }
      - end-turn
      - expect: { tiles.201: none, tiles.212: none, tiles.318: red-satellite }
      - set: { blue.recons: 1 }
      - end-turn
      - expect: { tiles.301: none, tiles.318: none, tiles.401: red-planet, outcome: playing }

  - name: Swallowed pirates leave the game, while bases and patrols return to the supply
    covers: [SB-HOLE-5, SB-RULING-13]
    with: { rules: *no-pirates }
    steps:
      - set: *draw
      - set: { stage: 2, pirates: { 201: 3, 301: 1 }, bases: [202, 302], patrols: [203, 303] }
      - set: { decks.pirates: [green-moon] }
      - end-turn
      - expect: { pirates: { 301: 1, 414: 1 }, bases: [302], patrols: [303] }
      - expect: { supply.pirates: 35, supply.bases: 3, supply.patrols: 15 }

  - name: The mother ship goes with its tile
    covers: [SB-RULING-13]
    with: { galaxy: { tiles: { 201: mother-ship } } }
    steps:
      - set: *draw
      - set: { stage: 2, blue.at: 401 }
      - end-turn
      - flick: { to: 101 }
      - expect: { enemy: none, target: black-hole }
      - flick: { to: target }
      - expect: { question: turn, blue.at: 301 }

  - name: A pirate card for a swallowed tile does nothing and is not replaced
    covers: [SB-RULING-13]
    with: { rules: { pirate-track: [1] } }
    steps:
      - set: { stage: 4, decks.pirates: [blue-satellite, green-moon] }
      - end-turn
      - expect: { pirates: {}, supply.pirates: 40, decks.pirates: [green-moon] }

  - name: A swallowed ship recovers onto the nearest tile left, its owner breaking ties
    covers: [SB-HOLE-5, SB-RULING-11]
    steps:
      - set: *draw
      - set: { stage: 2, blue.at: 202, red.at: 301 }
      - end-turn
      - expect: { question: mission, deciding: [blue], target: black-hole, timer: 30 }
      - flick: { to: target }
      - expect: { question: wash-up, deciding: [blue] }
      - refuse: { choose: 304 }
      - choose: 303
      - expect: { blue.at: 303, blue.flying: false, blue.fuel: 60, turn: blue, question: turn, red.at: 301 }

  - name: Swallowed ships recover in turn order, and one that fails is lost
    covers: [SB-HOLE-5, SB-RULING-11]
    steps:
      - set: { turn: blue, stage: 1, red.at: 101, blue.at: 104, red.magic-crystals: 0 }
      - set: { blue.recons: 1, decks.coordinates: [black-hole] }
      - end-turn
      - expect: { question: mission, deciding: [blue] }
      - flick: { to: target }
      - choose: 207
      - expect: { question: mission, deciding: [red] }
      - flick: { to: short, seconds: 30 }
      - expect: { blue.at: 207, blue.pilots: 3, red.at: 401, red.pilots: 2, turn: red, red.actions: 4 }

  - name: A ship swallowed in mid-flight comes back no longer in flight
    covers: [SB-RULING-11]
    with: { cards: { tremor: { deck: events, effect: [grow-black-hole] } } }
    steps:
      - set: { stage: 1, red.hand: [tremor] }
      - flick: { to: 101 }
      - play: tremor
      - flick: { to: target }
      - choose: 201
      - expect: { turn: red, red.at: 201, red.flying: false }
