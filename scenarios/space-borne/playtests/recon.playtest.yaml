format: 1
scenario: ./plain.scenario.yaml
x-sizes: &sizes
  tile-size: 90
  ship-radius: 10
  planet-radius: 30
  moon-radius: 18
  satellite-radius: 18
  hazard-radius: 32
  restitution: 0.6
playtests:
  - name: A flight is one action however many flicks it has, and the next flight is another
    covers: [SB-FLIGHT-1]
    steps:
      - flick: { to: 201 }
      - flick: { to: 203 }
      - expect: { red.actions: 3, red.flying: true }
      - flick: { to: blue-planet }
      - expect: { red.actions: 3, red.flying: false }
      - flick: { to: 204 }
      - expect: { red.actions: 2, red.flying: true }

  - name: A flight begun with the last action goes on until the tank is dry
    covers: [SB-FLIGHT-1]
    steps:
      - set: { red.actions: 1, red.reserve: 0 }
      - flick: { to: 201, seconds: 30 }
      - flick: { to: 203, seconds: 30 }
      - expect: { red.at: 203, red.flying: false }
      - refuse: { flick: { to: 205 } }

  - name: A ship lands when any part of it is over a planet's picture
    covers: [SB-FLIGHT-2]
    with: { rules: *sizes }
    steps:
      - flick: { to: blue-planet, offset: [41, 0] }
      - expect: { red.at: 407, red.landed: false, red.flying: true }
      - flick: { to: red-planet, offset: [39, 0] }
      - expect: { red.at: 401, red.landed: true, red.flying: false }

  - name: A ship lands when any part of it is over a moon's or a satellite's picture
    covers: [SB-FLIGHT-2]
    with: { rules: *sizes }
    steps:
      - flick: { to: blue-moon, offset: [29, 0] }
      - expect: { red.landed: false }
      - flick: { to: red-moon, offset: [27, 0] }
      - expect: { red.landed: true }
      - flick: { to: blue-satellite, offset: [29, 0] }
      - expect: { red.landed: false }
      - flick: { to: red-satellite, offset: [27, 0] }
      - expect: { red.landed: true }

  - name: Landing stops the timer
    covers: [SB-FLIGHT-2]
    steps:
      - flick: { to: blue-planet, seconds: 7 }
      - end-turn
      - expect: { red.fuel: 53 }

  - name: Passing over a hazard or a planet does nothing
    covers: [SB-FLIGHT-2, SB-FLIGHT-3]
    with: { galaxy: { tiles: { 301: large-asteroids, 201: space-storm } } }
    steps:
      - flick: { to: 101, seconds: 5 }
      - expect: { red.at: 101, red.shields: 4, red.fuel: 55 }
      - flick: { to: 501 }
      - expect: { red.at: 501, red.flying: true }

  - name: A hazard applies only if the resting ship overlaps its picture
    covers: [SB-FLIGHT-3]
    with: { rules: *sizes, galaxy: { tiles: { 201: large-asteroids } } }
    steps:
      - flick: { to: 201, offset: [43, 0] }
      - expect: { red.at: 201, red.shields: 4 }
      - flick: { to: 401 }
      - expect: { red.at: 401 }
      - flick: { to: 201, offset: [41, 0] }
      - expect: { red.shields: 2 }

  - name: A ship across the border of two blank tiles is not in Open Space
    covers: [SB-FLIGHT-4, SB-RULING-6]
    with: { rules: *sizes }
    steps:
      - flick: { to: 506, offset: [0, 36] }
      - expect: { red.at: 506, red.recons: 0, red.bonus: [] }
      - set: { red.at: 401 }
      - flick: { to: 506, offset: [0, 34] }
      - expect: { red.recons: 1, red.bonus.size: 1 }

  - name: With straddling-is-open two blank tiles are Open Space, but a blank and a printed one are not
    covers: [SB-FLIGHT-4, SB-RULING-6]
    with: { rules: { straddling-is-open: true, tile-size: 90, ship-radius: 10, planet-radius: 30 } }
    steps:
      - flick: { to: 406, offset: [0, 36] }
      - expect: { red.at: 406, red.recons: 0 }
      - set: { red.at: 401 }
      - flick: { to: 405, offset: [0, 36] }
      - expect: { red.recons: 1 }

  - name: Four tiles is a recon and three is not
    covers: [SB-FLIGHT-5]
    steps:
      - flick: { to: 404 }
      - expect: { red.recons: 0 }
      - set: { red.at: 401 }
      - flick: { to: 405 }
      - expect: { red.recons: 1, red.hand: [] }
      - end-turn
      - expect: { red.hand: [green], red.recons: 0 }

  - name: A long flick onto a printed tile earns nothing, on its picture or beside it
    covers: [SB-FLIGHT-5, SB-FLIGHT-6]
    with: { rules: *sizes }
    steps:
      - flick: { to: blue-satellite, offset: [0, -32] }
      - expect: { red.at: 305, red.landed: false }
      - flick: { to: red-planet }
      - expect: { red.recons: 0, red.bonus: [] }

  - name: A third recon in a turn draws no card
    covers: [SB-FLIGHT-5]
    steps:
      - flick: { to: 405 }
      - flick: { to: 409 }
      - flick: { to: 405 }
      - end-turn
      - expect: { red.hand: [green, green] }

  - name: Settings change the distance and the limit of recons
    covers: [SB-FLIGHT-5]
    with: { rules: { recon-distance: 3, recon-limit: 3 } }
    steps:
      - flick: { to: 403 }
      - expect: { red.recons: 0 }
      - flick: { to: 406 }
      - flick: { to: 409 }
      - flick: { to: 406 }
      - flick: { to: 409 }
      - end-turn
      - expect: { red.hand: [green, green, yellow] }

  - name: Five tiles into Open Space also earns a bonus card, and four does not
    covers: [SB-FLIGHT-6]
    steps:
      - flick: { to: 405 }
      - expect: { red.recons: 1, red.bonus: [] }
      - set: { red.at: 401 }
      - flick: { to: 506 }
      - expect: { red.recons: 2, red.bonus: [spare-plating] }

  - name: A flick of one tile or none is a strike, and one of two clears the count
    covers: [SB-FLIGHT-7]
    steps:
      - flick: { to: 301 }
      - expect: { red.strikes: 1 }
      - flick: { to: 301, offset: [20, 0] }
      - expect: { red.strikes: 2 }
      - flick: { to: 101 }
      - expect: { red.strikes: 0 }
      - flick: { to: 102 }
      - expect: { red.strikes: 1, red.shields: 4 }

  - name: A drift is a strike
    covers: [SB-FLIGHT-7]
    with: { mode: intermediate }
    steps:
      - set: { red.fuel: 0, red.reserve: 0 }
      - drift: { to: 301 }
      - drift: { to: 201 }
      - expect: { red.strikes: 2, red.shields: 3 }

  - name: Rookie strikes deal 0, 0, 1 and then 2 each
    covers: [SB-FLIGHT-7, SB-RULING-3]
    with: { rules: { shields: 6 } }
    steps:
      - flick: { to: 301 }
      - flick: { to: 201 }
      - expect: { red.shields: 6 }
      - flick: { to: 202 }
      - expect: { red.shields: 5 }
      - flick: { to: 203 }
      - expect: { red.shields: 3 }
      - flick: { to: 204 }
      - expect: { red.shields: 1 }

  - name: Intermediate strikes deal 0 and then 1 each, landing or not
    covers: [SB-RULING-3]
    with: { mode: intermediate }
    steps:
      - flick: { to: 301 }
      - expect: { red.shields: 4 }
      - flick: { to: 201 }
      - expect: { red.shields: 3 }
      - flick: { to: red-satellite }
      - expect: { red.shields: 2, red.landed: true }

  - name: Every Pro strike deals 1, unless that flick lands
    covers: [SB-RULING-3]
    with: { mode: pro }
    steps:
      - flick: { to: 301 }
      - expect: { red.shields: 3 }
      - flick: { to: 201 }
      - expect: { red.shields: 2 }
      - set: { red.at: 401 }
      - flick: { to: red-moon }
      - expect: { red.shields: 2, red.landed: true }

  - name: The strike-damage setting gives Intermediate the prose's reading
    covers: [SB-RULING-3]
    with: { mode: intermediate, rules: { strike-damage: [0, 0, 1, 2] } }
    steps:
      - flick: { to: 301 }
      - flick: { to: 201 }
      - expect: { red.shields: 4 }
      - flick: { to: 202 }
      - flick: { to: 203 }
      - expect: { red.shields: 1 }

  - name: The strike count outlasts a landing but not the turn
    covers: [SB-RULING-3]
    with: { mode: intermediate, rules: { pirate-track: [0] } }
    steps:
      - flick: { to: red-moon }
      - flick: { to: red-planet }
      - expect: { red.shields: 3 }
      - end-turn
      - end-turn
      - flick: { to: red-moon }
      - expect: { red.strikes: 1, red.shields: 3 }

  - name: Touching the mother ship token forces a battle, wherever the ship then rests
    covers: [SB-FLIGHT-8]
    with: { rules: *sizes, galaxy: { tiles: { 201: mother-ship } } }
    steps:
      - flick: { to: 101 }
      - expect: { red.at: 301, enemy: mother-ship, question: mission }

  - name: Crossing the Mother Ship tile clear of the token forces no battle
    covers: [SB-FLIGHT-3, SB-FLIGHT-8]
    with: { rules: *sizes, galaxy: { tiles: { 201: mother-ship } } }
    steps:
      - flick: { to: 0, offset: [-70, -45] }
      - expect: { red.at: 106, enemy: none }

  - name: Resting anywhere on a base's tile forces a battle, even with no action left
    covers: [SB-FLIGHT-9]
    with: { rules: *sizes }
    steps:
      - set: { bases: [305], red.actions: 1 }
      - flick: { to: 305, offset: [40, 0] }
      - expect: { red.actions: 0, red.landed: false, enemy: base, question: mission }

  - name: Crossing a base's tile to rest beside it forces no battle
    covers: [SB-FLIGHT-9]
    steps:
      - set: { bases: [201] }
      - flick: { to: 101 }
      - expect: { enemy: none, question: turn }

  - name: A Pro flicks blind only from beside the active black hole
    covers: [SB-FLIGHT-10]
    with: { mode: pro }
    steps:
      - flick: { to: 101 }
      - expect: { red.blind: false }
      - set: { stage: 1, red.at: 401 }
      - flick: { to: 101 }
      - expect: { red.blind: true }
      - flick: { to: 203 }
      - expect: { red.blind: false }

  - name: Flicking blind comes on top of a hazard's handicap
    covers: [SB-FLIGHT-10]
    with: { mode: pro, galaxy: { tiles: { 201: comet } } }
    steps:
      - set: { stage: 2 }
      - flick: { to: 201 }
      - expect: { red.blind: true, red.handicap: "index finger, off hand" }

  - name: Below Pro nobody flicks blind
    covers: [SB-FLIGHT-10]
    with: { mode: intermediate }
    steps:
      - set: { stage: 1 }
      - flick: { to: 101 }
      - expect: { red.blind: false }

  - name: Distance runs between the tiles under the ship's centre, whatever the millimetres
    covers: [SB-RULING-5]
    with: { rules: *sizes }
    steps:
      - flick: { to: 301, offset: [0, 44] }
      - expect: { red.at: 301, red.strikes: 1 }
      - flick: { to: 101, offset: [0, -44] }
      - expect: { red.at: 101, red.strikes: 0 }

  - name: A flick that bounces counts from start to rest, not along its path
    covers: [SB-RULING-5]
    with: { rules: *sizes, galaxy: { tiles: { 201: mother-ship } } }
    steps:
      - flick: { to: 101 }
      - expect: { red.at: 301, red.strikes: 1 }

  - name: Stopping in space ends the flight and drains only the running tank
    covers: [SB-RULING-7]
    steps:
      - { refuse: stop, because: SB-RULING-7 }
      - flick: { to: 201 }
      - stop
      - expect: { red.at: 201, red.flying: false, red.fuel: 0, red.reserve: 30, red.actions: 3, turn: red }

  - name: Ending the turn in flight is stopping in space
    covers: [SB-RULING-7]
    steps:
      - flick: { to: 201 }
      - end-turn
      - expect: { red.at: 201, red.fuel: 0, red.reserve: 30 }

  - name: Attacks and cards fit between flicks without ending the flight
    covers: [SB-RULING-7]
    steps:
      - set: { pirates.201: 1, red.bonus: [spare-plating], red.shields: 1 }
      - flick: { to: 201, seconds: 5 }
      - attack: 1
      - play: spare-plating
      - flick: { to: 203, seconds: 5 }
      - expect: { red.actions: 2, red.fuel: 50, red.shields: 3, pirates: {} }

  - name: A patrol does not fit between flicks
    covers: [SB-RULING-7]
    steps:
      - flick: { to: 201 }
      - { refuse: { patrol: 202 }, because: SB-RULING-7 }
      - stop
      - patrol: 202

  - name: A flight ends when the tank is dry, so flying on fuel gained later is a new action
    covers: [SB-FLIGHT-1]
    with: { cards: { jerrycan: { deck: bonus, effect: [{ gain-fuel: 20 }] } } }
    steps:
      - set: { red.reserve: 0, red.bonus: [jerrycan] }
      - flick: { to: 201, seconds: 60 }
      - expect: { red.flying: false, red.actions: 3 }
      - play: jerrycan
      - flick: { to: 203 }
      - expect: { red.actions: 2 }

  - name: A flick that touches the mother ship token forces a battle even if it is sent back
    covers: [SB-FLIGHT-8]
    with: { galaxy: { tiles: { 301: large-asteroids, 101: mother-ship } } }
    steps:
      - set: { red.at: 501 }
      - flick: { to: 301 }
      - flick: { to: 0 }
      - expect: { enemy: mother-ship }
