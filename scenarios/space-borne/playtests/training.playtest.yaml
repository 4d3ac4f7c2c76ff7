format: 1
scenario:
  game: space-borne
  mode: pro
  variant: training
  players: [{ color: red, pilot: elvira }, { color: blue, pilot: ryder }]
  galaxy:
    fill: open
    tiles:
      401: red-planet
      424: red-moon
      318: red-satellite
      407: blue-planet
      408: blue-moon
      305: blue-satellite
      413: green-planet
      414: green-moon
      311: green-satellite
      419: yellow-planet
      420: yellow-moon
      316: yellow-satellite
      516: secret-satellite
      201: large-asteroids
      202: space-storm
      204: mother-ship
  given: { turn: red }
playtests:
  - name: Basic Training has no cards and no pirates, and passing the turn brings none
    covers: [SB-RULING-17]
    steps:
      - expect: { red.hand: [], red.bonus: [], pirates: {} }
      - flick: { to: 406 }
      - end-turn
      - expect: { turn: blue, red.hand: [], red.bonus: [], pirates: {}, outcome: playing }

  - name: Practice flicks burn no fuel, draw no fire and turn freely
    covers: [SB-RULING-17]
    steps:
      - flick: { to: 402, seconds: 100 }
      - flick: { to: 403 }
      - flick: { to: 402 }
      - expect: { red.at: 402, red.fuel: 60, red.shields: 4, red.strikes: 0 }

  - name: Hazards and the mother ship do nothing in practice
    covers: [SB-RULING-17]
    steps:
      - flick: { to: 201 }
      - flick: { to: 202 }
      - expect: { red.at: 202, red.shields: 4, red.fuel: 60 }
      - flick: { to: 204 }
      - expect: { target: none, red.shields: 4 }

  - name: A practice flick off the edge comes back for nothing
    covers: [SB-RULING-17]
    steps:
      - flick: { to: 701 }
      - expect: { red.at: 401, target: none, red.shields: 4, red.pilots: 3 }

  - name: Each practice target can be tried, and hitting it earns nothing
    covers: [SB-RULING-17]
    steps:
      - use: practice-near
      - expect: { target: near }
      - flick: { to: target }
      - use: practice-far
      - expect: { target: far }
      - flick: { to: target }
      - use: practice-black-hole
      - expect: { target: black-hole }
      - flick: { to: target }
      - expect: { target: none, red.bonus: [], red.flags: 0, red.fuel: 60 }

  - name: Missing a practice target costs nothing
    covers: [SB-RULING-17]
    steps:
      - use: practice-near
      - flick: { to: short, offset: [85, 0] }
      - expect: { target: near }
      - stop
      - expect: { target: none, turn: red, question: turn, red.shields: 4, red.pilots: 3, red.fuel: 60 }
