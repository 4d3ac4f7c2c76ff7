format: 1
scenario: ./plain.scenario.yaml
playtests:
  - name: The main tank lasts 60 seconds and the reserve 30
    covers: [SB-FUEL-1]
    steps:
      - flick: { to: 201, seconds: 59 }
      - expect: { red.flying: true }
      - flick: { to: 203, seconds: 1 }
      - expect: { red.flying: false }
      - open-reserve
      - flick: { to: 201, seconds: 29 }
      - expect: { red.flying: true }
      - flick: { to: 203, seconds: 1 }
      - expect: { red.flying: false, red.fuel: 0, red.reserve: 0 }

  - name: Settings size both tanks
    covers: [SB-FUEL-1]
    with: { rules: { fuel: 90, reserve: 10 } }
    steps:
      - expect: { red.fuel: 90, red.reserve: 10 }

  - name: Time runs in flight and on the battle board, and not for other actions
    covers: [SB-FUEL-1]
    steps:
      - patrol: 201
      - expect: { red.fuel: 60 }
      - flick: { to: 601, seconds: 4 }
      - expect: { red.fuel: 56 }
      - flick: { to: short, seconds: 6 }
      - expect: { red.fuel: 50 }

  - name: Fuel carries over to later flights and turns
    covers: [SB-FUEL-2]
    steps:
      - flick: { to: blue-planet, seconds: 12 }
      - flick: { to: red-planet, seconds: 8 }
      - end-turn
      - end-turn
      - expect: { turn: red, red.fuel: 40 }

  - name: When the main tank is dry an action opens the reserve and the flight goes on
    covers: [SB-FUEL-3]
    steps:
      - flick: { to: 201, seconds: 59 }
      - { refuse: open-reserve, because: SB-FUEL-3 }
      - flick: { to: 203, seconds: 1 }
      - { refuse: { flick: { to: 205 } }, because: SB-FUEL-3 }
      - open-reserve
      - flick: { to: 205, seconds: 5 }
      - expect: { red.at: 205, red.actions: 2, red.reserve: 25 }

  - name: The reserve cannot be opened with no action left
    covers: [SB-FUEL-3]
    steps:
      - set: { red.actions: 1 }
      - flick: { to: 201, seconds: 60 }
      - refuse: open-reserve

  - name: A turn begun with a dry tank runs on the reserve for free, and then there is no fuel
    covers: [SB-FUEL-4]
    steps:
      - set: { blue.fuel: 0 }
      - end-turn
      - flick: { to: red-planet, seconds: 5 }
      - expect: { blue.actions: 3, blue.reserve: 25 }
      - end-turn
      - end-turn
      - expect: { turn: blue, blue.fuel: 0, blue.reserve: 0 }
      - { refuse: { flick: { to: 201 } }, because: SB-FUEL-5 }

  - name: A turn begun on the reserve loses it even without a flick
    covers: [SB-FUEL-4]
    steps:
      - set: { blue.fuel: 0 }
      - end-turn
      - end-turn
      - expect: { blue.fuel: 0, blue.reserve: 0 }

  - name: Refuelling in a turn run on the reserve leaves both tanks full
    covers: [SB-FUEL-4]
    steps:
      - set: { blue.fuel: 0 }
      - end-turn
      - flick: { to: red-planet }
      - refuel
      - end-turn
      - expect: { blue.fuel: 60, blue.reserve: 30 }

  - name: With no fuel a ship drifts one tile for each action
    covers: [SB-FUEL-5]
    steps:
      - set: { red.fuel: 0, red.reserve: 0, red.actions: 2 }
      - { refuse: { flick: { to: 301 } }, because: SB-FUEL-5 }
      - drift: { to: 301 }
      - drift: { to: red-satellite }
      - expect: { red.at: 318, red.landed: true, red.actions: 0 }
      - refuse: { drift: { to: 301 } }

  - name: A ship with fuel in either tank does not drift
    covers: [SB-FUEL-5]
    steps:
      - set: { red.fuel: 1, red.reserve: 0 }
      - { refuse: { drift: { to: 301 } }, because: SB-FUEL-5 }
      - set: { red.fuel: 0, red.reserve: 30 }
      - { refuse: { drift: { to: 301 } }, because: SB-FUEL-5 }

  - name: A drift of two tiles goes back, meets no hazard and clears the strikes
    covers: [SB-FUEL-5, SB-RULING-10]
    with: { galaxy: { tiles: { 201: large-asteroids } } }
    steps:
      - set: { red.fuel: 0, red.reserve: 0, red.strikes: 1 }
      - drift: { to: 201 }
      - expect: { red.at: 401, red.actions: 3, red.shields: 4, red.strikes: 0 }

  - name: A drift over the edge is a fall, however far it went
    covers: [SB-RULING-10]
    steps:
      - set: { red.at: 301, red.fuel: 0, red.reserve: 0 }
      - drift: { to: 601 }
      - expect: { target: near, red.at: 501 }

  - name: A flick burns its own seconds, or 5 if it states none
    covers: [SB-RULING-8]
    steps:
      - flick: { to: 201 }
      - expect: { red.fuel: 55 }
      - flick: { to: 203, seconds: 2.5 }
      - expect: { red.fuel: 52.5 }

  - name: The flick-seconds setting times a flick that states no seconds
    covers: [SB-RULING-8]
    with: { rules: { flick-seconds: 8 } }
    steps:
      - flick: { to: 201 }
      - expect: { red.fuel: 52 }

  - name: A flick begun with any fuel left counts in full
    covers: [SB-RULING-8]
    steps:
      - set: { red.fuel: 0.1 }
      - flick: { to: 405, seconds: 9 }
      - expect: { red.at: 405, red.recons: 1, red.fuel: 0, red.reserve: 30 }

  - name: The reserve opens once for each refuel
    covers: [SB-RULING-9]
    with: { rules: { actions: 6 } }
    steps:
      - flick: { to: 201, seconds: 60 }
      - open-reserve
      - flick: { to: red-planet, seconds: 30 }
      - { refuse: open-reserve, because: SB-RULING-9 }
      - refuel
      - flick: { to: 201, seconds: 60 }
      - open-reserve
      - expect: { timer: 30 }

  - name: An opened reserve is lost at the turn's end
    covers: [SB-RULING-9]
    steps:
      - flick: { to: 201, seconds: 60 }
      - open-reserve
      - flick: { to: red-planet, seconds: 5 }
      - expect: { red.reserve: 25 }
      - end-turn
      - expect: { red.reserve: 0 }

  - name: An unopened reserve is kept at the turn's end
    covers: [SB-RULING-9]
    steps:
      - flick: { to: 201, seconds: 60 }
      - end-turn
      - expect: { red.fuel: 0, red.reserve: 30 }

  - name: Ending the turn at a refuelling site does not refuel
    covers: [SB-RULING-22]
    steps:
      - set: { red.fuel: 10, red.reserve: 0 }
      - end-turn
      - expect: { red.fuel: 10, red.reserve: 0 }

  - name: With end-turn-refuel a ship refuels at the turn's end, but only at a site
    covers: [SB-RULING-22]
    with: { mode: intermediate, rules: { end-turn-refuel: true } }
    steps:
      - set: { red.fuel: 10, red.reserve: 0, red.actions: 0, blue.at: blue-moon, blue.fuel: 10 }
      - end-turn
      - end-turn
      - expect: { red.fuel: 60, red.reserve: 30, blue.fuel: 10 }
