# Spoilers: the first playtest is the solution.
format: 1
scenario: ./puzzle.scenario.yaml
playtests:
  - name: Red refuels from a buoy, lures Blue onto the rocks, and collects the crystal that Blue drops
    steps:
      - note: A buoy serves the next ship to rest on its tile, and the smallest drift is a rest.
      - play: leave-a-light
      - drift: { to: 308, offset: [0, 5] }
      - expect: { red.fuel: 60, red.actions: 3 }
      - note: Round the hole, into a corner of the Large Asteroids' tile that is clear of the picture.
      - flick: { to: 312 }
      - flick: { to: large-asteroids, offset: [-46, 0] }
      - expect: { red.at: large-asteroids, red.pilots: 3 }
      - note: A warp arrives at the centre of the tile. Blue is lost, and the crystal goes back to its planet.
      - { play: rendezvous, by: blue }
      - expect: { blue.pilots: 2, dropped: [green], red.flying: true }
      - flick: { to: green-planet }
      - expect: { red.carrying: [green], red.actions: 2 }
      - flick: { to: 409 }
      - flick: { to: secret-satellite }
      - deliver
      - expect: { outcome: won, reason: crystals, red.actions: 0 }

  - name: Waiting for Blue's turn loses
    steps:
      - end-turn
      - expect: { outcome: lost, reason: too-late }

  - name: Bringing Blue to the Secret Satellite loses, because only Red has actions
    steps:
      - play: leave-a-light
      - drift: { to: 308, offset: [0, 5] }
      - flick: { to: 405 }
      - flick: { to: secret-satellite }
      - { play: rendezvous, by: blue }
      - expect: { blue.at: secret-satellite, blue.landed: true }
      - refuse: deliver
      - refuse: { deliver: true, by: blue }
      - end-turn
      - expect: { outcome: lost, reason: too-late }

  - name: Drifting for fuel loses the ship to the second strike
    steps:
      - drift: { to: 309 }
      - drift: { to: 310 }
      - expect: { red.pilots: 2 }
      - expect: { outcome: lost, reason: too-late }

  - name: Calling Blue onto the buoy gives the fuel to the wrong ship
    steps:
      - play: leave-a-light
      - { play: rendezvous, by: blue }
      - expect: { tokens.fuel-buoy: [], red.fuel: 0, blue.carrying: [green] }
      - end-turn
      - expect: { outcome: lost, reason: too-late }

  - name: The Small Asteroids next door leave Blue alive
    steps:
      - drift: { to: small-asteroids, offset: [46, 0] }
      - { play: rendezvous, by: blue }
      - expect: { blue.shields: 0, blue.carrying: [green] }
      - end-turn
      - expect: { outcome: lost, reason: too-late }

  - name: The Comet next door does not hurt Blue, who arrives on its core
    steps:
      - drift: { to: comet }
      - { play: rendezvous, by: blue }
      - expect: { blue.at: comet, blue.shields: 1, blue.carrying: [green] }
      - end-turn
      - expect: { outcome: lost, reason: too-late }

  - name: Flying straight onto the Large Asteroids loses Red first
    steps:
      - play: leave-a-light
      - drift: { to: 308, offset: [0, 5] }
      - flick: { to: 312 }
      - flick: { to: large-asteroids }
      - expect: { red.pilots: 2, outcome: lost, reason: too-late }

  - name: One landing on the way leaves no action to deliver
    steps:
      - play: leave-a-light
      - drift: { to: 308, offset: [0, 5] }
      - flick: { to: green-satellite }
      - flick: { to: large-asteroids, offset: [-46, 0] }
      - { play: rendezvous, by: blue }
      - flick: { to: green-planet }
      - flick: { to: 409 }
      - flick: { to: secret-satellite }
      - refuse: deliver
      - end-turn
      - expect: { outcome: lost, reason: too-late }
