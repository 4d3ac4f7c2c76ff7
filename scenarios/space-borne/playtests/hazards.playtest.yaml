format: 1
scenario: ./plain.scenario.yaml
x-cards: &cards
  field-repairs: { deck: events, effect: [{ repair: 1 }] }
playtests:
  - name: An Electrical Field stops this turn's coordinate draws, and not the next turn's
    covers: [SB-TILE-1]
    with: { galaxy: &field { tiles: { 201: electrical-field } } }
    steps:
      - flick: { to: 405 }
      - flick: { to: 201 }
      - flick: { to: red-planet }
      - end-turn
      - expect: { red.hand: [], decks.coordinates.size: 8 }
      - end-turn
      - flick: { to: 405 }
      - end-turn
      - expect: { red.hand: [green] }

  - name: Landing and repairing after an Electrical Field restores the draws
    covers: [SB-TILE-1]
    with: { galaxy: *field }
    steps:
      - flick: { to: 405 }
      - flick: { to: 201 }
      - flick: { to: red-planet }
      - repair
      - end-turn
      - expect: { red.hand: [green] }

  - name: A repair made before the Electrical Field, or by a card in space, restores nothing
    covers: [SB-TILE-1]
    with: { galaxy: *field }
    steps:
      - set: { red.shields: 0, red.bonus: [spare-plating] }
      - repair
      - flick: { to: 201 }
      - play: spare-plating
      - flick: { to: 405 }
      - end-turn
      - expect: { turn: blue, red.hand: [] }

  - name: An Electrical Field does not stop bonus cards
    covers: [SB-TILE-1]
    with: { galaxy: *field }
    steps:
      - flick: { to: 201 }
      - flick: { to: 310 }
      - expect: { red.bonus: [spare-plating] }

  - name: Large Asteroids deal 2 damage once, and hold the ship until a flick goes 3 tiles
    covers: [SB-TILE-2, SB-RULING-10]
    with: { galaxy: &large { tiles: { 201: large-asteroids } } }
    steps:
      - flick: { to: 201 }
      - expect: { red.shields: 2 }
      - flick: { to: 202 }
      - expect: { red.at: 201, red.shields: 2, red.strikes: 1 }
      - flick: { to: red-planet }
      - expect: { red.at: 201, red.shields: 2, red.strikes: 0, red.landed: false }
      - flick: { to: 501 }
      - expect: { red.at: 501, red.shields: 2 }

  - name: A ship is still stuck on its next turn
    covers: [SB-TILE-2]
    with: { galaxy: *large }
    steps:
      - flick: { to: 201 }
      - end-turn
      - end-turn
      - flick: { to: 203 }
      - expect: { red.at: 201, red.shields: 2 }

  - name: Small Asteroids deal 1 damage once, and hold the ship until a flick goes 2 tiles
    covers: [SB-TILE-3, SB-RULING-10]
    with: { galaxy: &small { tiles: { 201: small-asteroids } } }
    steps:
      - flick: { to: 201 }
      - expect: { red.shields: 3 }
      - flick: { to: 202 }
      - flick: { to: 201, offset: [10, 0] }
      - expect: { red.at: 201, red.shields: 3, red.strikes: 2 }
      - flick: { to: 203 }
      - expect: { red.at: 203, red.shields: 3 }

  - name: A drift frees a ship from either kind of asteroids
    covers: [SB-RULING-10]
    with: { galaxy: { tiles: { 301: large-asteroids, 201: small-asteroids } }, rules: { strike-damage: [0] } }
    steps:
      - set: { red.fuel: 0, red.reserve: 0 }
      - drift: { to: 301 }
      - drift: { to: 201 }
      - drift: { to: 202 }
      - expect: { red.at: 202, red.shields: 1 }

  - name: A stuck ship that falls has fallen, and takes no strike
    covers: [SB-RULING-10]
    with: { mode: intermediate, galaxy: *large }
    steps:
      - set: { stage: 2 }
      - flick: { to: 201 }
      - flick: { to: 101 }
      - expect: { target: black-hole, red.strikes: 0, red.shields: 2 }

  - name: A Space Warp can land the ship at home for no fuel
    covers: [SB-TILE-4, SB-RULING-24]
    with: { galaxy: &warp { tiles: { 201: space-warp } } }
    steps:
      - flick: { to: 201, seconds: 5 }
      - choose: yes
      - expect: { red.at: 401, red.landed: true, red.flying: false, red.fuel: 55, red.actions: 3, red.recons: 0 }

  - name: A Space Warp may be declined
    covers: [SB-TILE-4]
    with: { galaxy: *warp }
    steps:
      - flick: { to: 201 }
      - decline
      - expect: { red.at: 201, red.flying: true }

  - name: A Space Storm drains the main tank, and the reserve may be opened
    covers: [SB-TILE-5]
    with: { galaxy: &storm { tiles: { 201: space-storm } } }
    steps:
      - flick: { to: 201 }
      - expect: { red.fuel: 0, red.reserve: 30, red.shields: 4 }
      - open-reserve
      - flick: { to: 203, seconds: 5 }
      - expect: { red.at: 203, red.reserve: 25, red.actions: 2 }

  - name: A Space Storm drains the reserve when that is the running tank
    covers: [SB-TILE-5]
    with: { galaxy: *storm }
    steps:
      - flick: { to: 403, seconds: 60 }
      - open-reserve
      - flick: { to: 201 }
      - expect: { red.fuel: 0, red.reserve: 0 }
      - refuse: open-reserve

  - name: A Meteor Shower deals 1 damage and takes a coordinate card of the player's choice
    covers: [SB-TILE-6]
    with: { galaxy: &meteors { tiles: { 201: meteor-shower } } }
    steps:
      - set: { red.hand: [red, blue] }
      - flick: { to: 201 }
      - choose: blue
      - expect: { red.shields: 3, red.hand: [red], discards.coordinates: [blue] }

  - name: A Meteor Shower takes no event or bonus card
    covers: [SB-TILE-6]
    with: { galaxy: *meteors, cards: *cards }
    steps:
      - set: { red.hand: [field-repairs], red.bonus: [spare-plating] }
      - flick: { to: 201 }
      - expect: { question: turn, red.shields: 3, red.hand: [field-repairs], red.bonus: [spare-plating] }

  - name: A Comet deals 2 damage, or none to a ship that touches its core
    covers: [SB-TILE-7]
    with:
      rules: { ship-radius: 10, hazard-radius: 32 }
      tiles: { comet: { zones: { core: { radius: 8 } } } }
      galaxy: &comet { tiles: { 201: comet } }
    steps:
      - flick: { to: 201, offset: [17, 0] }
      - expect: { red.shields: 4 }
      - flick: { to: 403 }
      - flick: { to: 201, offset: [19, 0] }
      - expect: { red.shields: 2 }

  - name: Fighting a Pirate Squad takes an action and its 2 weapons, and the squad never leaves
    covers: [SB-TILE-8, SB-RULING-15]
    with: { galaxy: &squad { tiles: { 201: pirate-squad } } }
    steps:
      - flick: { to: 201 }
      - choose: yes
      - expect: { red.weapons: 2, red.actions: 2, red.shields: 4, red.flying: true }
      - flick: { to: 403 }
      - flick: { to: 201 }
      - choose: yes
      - expect: { red.weapons: 0, red.actions: 1, red.shields: 4, supply.pirates: 40 }

  - name: Declining to fight a Pirate Squad is 1 damage
    covers: [SB-TILE-8, SB-RULING-15]
    with: { galaxy: *squad }
    steps:
      - flick: { to: 201 }
      - decline
      - expect: { red.weapons: 4, red.actions: 3, red.shields: 3 }

  - name: A ship short of weapons or of an action takes the Pirate Squad's damage
    covers: [SB-TILE-8, SB-RULING-15]
    with: { galaxy: *squad }
    steps:
      - set: { red.weapons: 1 }
      - flick: { to: 201 }
      - expect: { question: turn, red.weapons: 1, red.shields: 3 }
      - set: { red.weapons: 4, red.actions: 0 }
      - flick: { to: 403 }
      - flick: { to: 201 }
      - expect: { question: turn, red.weapons: 4, red.shields: 2 }

  - name: Out of the Milky Way a flick of 2 tiles costs 1 damage and is retaken, and one of 1 is no strike
    covers: [SB-TILE-9, SB-RULING-10]
    with: { galaxy: &milky-way { tiles: { 201: milky-way } } }
    steps:
      - flick: { to: 201 }
      - expect: { red.shields: 4 }
      - flick: { to: 203 }
      - expect: { red.at: 201, red.shields: 3 }
      - flick: { to: 405 }
      - expect: { red.at: 201, red.shields: 2, red.recons: 0 }
      - flick: { to: 202 }
      - expect: { red.at: 202, red.shields: 2, red.strikes: 0 }
      - flick: { to: 404 }
      - expect: { red.at: 404, red.shields: 2 }

  - name: A flick from the Milky Way over the edge is a fall, with no damage
    covers: [SB-RULING-10]
    with: { galaxy: *milky-way }
    steps:
      - flick: { to: 201 }
      - flick: { to: 601 }
      - expect: { target: near, red.at: 501, red.shields: 4 }

  - name: Resting on the Mother Ship tile forces a battle without touching the token
    covers: [SB-TILE-10]
    with: { rules: { ship-radius: 10, hazard-radius: 32 }, galaxy: { tiles: { 201: mother-ship } } }
    steps:
      - flick: { to: 201, offset: [0, -35] }
      - expect: { red.at: 201, enemy: mother-ship, question: mission }

  - name: A Pro leaves an Electrical Field with the little finger of the off hand
    covers: [SB-TILE-1]
    with: { mode: pro, galaxy: *field }
    steps:
      - flick: { to: 201 }
      - expect: { red.handicap: "little finger, off hand", blue.handicap: none }
      - flick: { to: 207 }
      - expect: { red.at: 207, red.handicap: none }

  - name: A Pro leaves Large Asteroids with the middle knuckle of the off hand
    covers: [SB-TILE-2]
    with: { mode: pro, galaxy: *large }
    steps:
      - flick: { to: 201 }
      - expect: { red.handicap: "middle knuckle, off hand", blue.handicap: none }
      - flick: { to: 207 }
      - expect: { red.at: 207, red.handicap: none }

  - name: A Pro leaves Small Asteroids with the middle finger of the off hand
    covers: [SB-TILE-3]
    with: { mode: pro, galaxy: *small }
    steps:
      - flick: { to: 201 }
      - expect: { red.handicap: "middle finger, off hand", blue.handicap: none }
      - flick: { to: 207 }
      - expect: { red.at: 207, red.handicap: none }

  - name: A Pro leaves a Meteor Shower with the ring finger of the main hand
    covers: [SB-TILE-6]
    with: { mode: pro, galaxy: *meteors }
    steps:
      - flick: { to: 201 }
      - expect: { red.handicap: "ring finger, main hand", blue.handicap: none }
      - flick: { to: 207 }
      - expect: { red.at: 207, red.handicap: none }

  - name: A Pro leaves a Comet with the index finger of the off hand
    covers: [SB-TILE-7]
    with: { mode: pro, galaxy: *comet }
    steps:
      - flick: { to: 201 }
      - expect: { red.handicap: "index finger, off hand", blue.handicap: none }
      - flick: { to: 207 }
      - expect: { red.at: 207, red.handicap: none }

  - name: A Pro leaves the Milky Way with the thumb of the off hand
    covers: [SB-TILE-9]
    with: { mode: pro, galaxy: *milky-way }
    steps:
      - flick: { to: 201 }
      - expect: { red.handicap: "thumb, off hand", blue.handicap: none }
      - flick: { to: 101 }
      - expect: { red.at: 101, red.handicap: none }

  - name: Below Pro a hazard brings no handicap
    covers: [SB-TILE-2]
    with: { mode: intermediate, galaxy: *large }
    steps:
      - flick: { to: 201 }
      - expect: { red.handicap: none }
