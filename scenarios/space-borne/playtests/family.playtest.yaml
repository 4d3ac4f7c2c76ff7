format: 1
# The Secret Satellite is in the north-east, so that red and blue can fly a mission clear of the hole.
scenario:
  game: space-borne
  mode: rookie
  variant: family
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
      506: secret-satellite
  cards:
    red-errand: { deck: missions, count: 0, mission: { crystal: red, destination: blue-moon, flags: [3, 2, 1] } }
    blue-errand: { deck: missions, count: 0, mission: { crystal: blue, destination: red-moon, flags: [5, 4, 2] } }
  given:
    turn: red
    decks.missions: [red-errand, red-errand, red-errand, blue-errand, blue-errand, blue-errand]
playtests:
  - name: The family game starts with no centre tile, six shields, three pilots and twenty missions
    covers: [SB-FAMILY-1]
    with: { given: { decks.missions: null } }
    steps:
      - expect: { tiles.0: none, tiles.101: open-space, red.shields: 6, red.pilots: 3, decks.missions.size: 20 }
      - expect: { red.hand: [], red.bonus: [], pirates: {}, decks.coordinates: [], decks.bonus: [] }

  - name: The harder game starts without ring 1 too
    covers: [SB-FAMILY-1]
    with: { rules: { starting-stage: 2 } }
    steps:
      - expect: { tiles.0: none, tiles.101: none, tiles.201: open-space }

  - name: A turn begins with a mission and thirty seconds, and has no actions, recons or pirates
    covers: [SB-FAMILY-2]
    steps:
      - refuse: { flick: { to: 405 } }
      - choose: red
      - expect: { mission: red-errand, timer: 30, leg: destination }
      - refuse: repair
      - refuse: refuel
      - refuse: { patrol: 301 }
      - flick: { to: 406 }
      - expect: { red.recons: 0, red.bonus: [], timer: 25 }
      - end-turn
      - expect: { pirates: {}, turn: blue }

  - name: The destination, the Secret Satellite and home count only in that order
    covers: [SB-FAMILY-2]
    steps:
      - choose: red
      - flick: { to: secret-satellite, seconds: 1 }
      - flick: { to: red-planet, seconds: 1 }
      - expect: { leg: destination }
      - flick: { to: blue-moon, seconds: 1 }
      - flick: { to: red-planet, seconds: 1 }
      - expect: { leg: satellite }
      - flick: { to: secret-satellite, seconds: 1 }
      - flick: { to: blue-planet, seconds: 1 }
      - expect: { leg: home, delivered: [] }
      - flick: { to: red-planet, seconds: 1 }
      - expect: { delivered: [red], turn: blue }

  - name: The destination's tile is not enough without its picture
    covers: [SB-FAMILY-2]
    steps:
      - choose: red
      - flick: { to: blue-moon, offset: [0, 32] }
      - expect: { red.at: blue-moon, leg: destination }

  - name: A mission fails when its thirty seconds are up
    covers: [SB-FAMILY-2, SB-FAMILY-4]
    steps:
      - choose: red
      - flick: { to: blue-moon, seconds: 29 }
      - expect: { turn: red }
      - flick: { to: secret-satellite, seconds: 1 }
      - expect: { turn: blue, red.pilots: 2, delivered: [] }

  - name: A last flick begun in time completes the mission
    covers: [SB-FAMILY-2]
    steps:
      - choose: red
      - flick: { to: blue-moon, seconds: 28 }
      - flick: { to: secret-satellite, seconds: 1 }
      - flick: { to: red-planet }
      - expect: { delivered: [red], red.pilots: 3 }

  - name: One flick to the destination pays the card's first figure, however long the way home
    covers: [SB-FAMILY-3, SB-RULING-20]
    steps:
      - choose: red
      - flick: { to: blue-moon }
      - flick: { to: 405 }
      - flick: { to: secret-satellite }
      - flick: { to: 403 }
      - expect: { red.flags: 0 }
      - flick: { to: red-planet }
      - expect: { delivered: [red], red.flags: 3, red.pilots: 3 }

  - name: Two flicks pay the card's second figure
    covers: [SB-FAMILY-3]
    steps:
      - choose: blue
      - flick: { to: 422 }
      - flick: { to: red-moon }
      - flick: { to: secret-satellite }
      - flick: { to: red-planet }
      - expect: { delivered: [blue], red.flags: 4 }

  - name: Three flicks pay the card's third figure
    covers: [SB-FAMILY-3]
    steps:
      - choose: red
      - flick: { to: 403 }
      - flick: { to: 405 }
      - flick: { to: blue-moon }
      - flick: { to: secret-satellite }
      - flick: { to: red-planet }
      - expect: { red.flags: 1 }

  - name: Four flicks deliver the crystal for no flags
    covers: [SB-FAMILY-3]
    steps:
      - choose: red
      - flick: { to: 403 }
      - flick: { to: 405 }
      - flick: { to: 409 }
      - flick: { to: blue-moon }
      - flick: { to: secret-satellite }
      - flick: { to: red-planet }
      - expect: { delivered: [red], red.flags: 0 }

  - name: Failure costs a pilot, the crystal and the card, but no flags
    covers: [SB-FAMILY-4]
    steps:
      - set: { red.flags: 2 }
      - choose: red
      - flick: { to: blue-moon }
      - flick: { to: secret-satellite }
      - end-turn
      - expect: { red.pilots: 2, red.flags: 2, red.carrying: [], delivered: [], stage: 1 }
      - expect: { discards.missions: [red-errand], decks.missions.size: 5 }

  - name: When one mission deck empties, the hole takes a ring and that deck alone is reshuffled
    covers: [SB-FAMILY-5]
    steps:
      - set: { decks.missions: [red-errand, red-errand, blue-errand], discards.missions: [blue-errand] }
      - choose: red
      - end-turn
      - expect: { stage: 1, tiles.101: open-space }
      - choose: red
      - end-turn
      - expect: { stage: 2, tiles.101: none, tiles.201: open-space }
      - expect: { decks.missions.size: 3, discards.missions: [blue-errand] }
      - choose: red

  - name: A flick off the edge is two damage and is retaken from where it began
    covers: [SB-FAMILY-6]
    steps:
      - choose: red
      - flick: { to: 403 }
      - flick: { to: 704 }
      - expect: { red.at: 403, red.shields: 4, target: none, turn: red, timer: 20 }

  - name: Any hazard is one damage and nothing else
    covers: [SB-FAMILY-7]
    with:
      galaxy: { tiles: { 201: large-asteroids, 202: space-storm, 203: space-warp, 204: mother-ship } }
    steps:
      - choose: red
      - flick: { to: 201 }
      - expect: { red.shields: 5 }
      - flick: { to: 202 }
      - expect: { red.at: 202, red.shields: 4, timer: 20 }
      - flick: { to: 203 }
      - expect: { red.shields: 3, question: turn }
      - flick: { to: 204, offset: [0, -30] }
      - expect: { red.shields: 2, target: none }

  - name: Passing over a hazard is harmless
    covers: [SB-FAMILY-7]
    with: { galaxy: { tiles: { 301: comet } } }
    steps:
      - choose: red
      - flick: { to: 101 }
      - expect: { red.shields: 6 }

  - name: Falling into the black hole ends the turn and costs one pilot in all
    covers: [SB-FAMILY-8, SB-RULING-20]
    steps:
      - choose: red
      - flick: { to: 0 }
      - decline
      - expect: { turn: blue, red.pilots: 2, target: none }

  - name: The magic crystal retakes one flick into the hole a mission, and is renewed for the next
    covers: [SB-FAMILY-8, SB-RULING-20]
    steps:
      - choose: red
      - flick: { to: 201 }
      - flick: { to: 0 }
      - use: magic-crystal
      - expect: { turn: red, red.at: 201, red.pilots: 3, red.shields: 6 }
      - flick: { to: 0 }
      - expect: { turn: blue, red.pilots: 2 }
      - choose: blue
      - end-turn
      - choose: red
      - flick: { to: 0 }
      - use: magic-crystal
      - expect: { turn: red, red.pilots: 2 }

  - name: Short flicks are free in the basic game, even in Pro
    covers: [SB-FAMILY-9]
    with: { mode: pro }
    steps:
      - choose: red
      - flick: { to: 402 }
      - flick: { to: 403 }
      - flick: { to: 404 }
      - expect: { red.shields: 6 }

  - name: In the advanced game each flick of one tile or less is one damage
    covers: [SB-FAMILY-9]
    with: { rules: { strike-damage: [1] } }
    steps:
      - choose: red
      - flick: { to: 402 }
      - expect: { red.shields: 5 }
      - flick: { to: 402, offset: [10, 0] }
      - expect: { red.shields: 4 }
      - flick: { to: 404 }
      - expect: { red.shields: 4 }

  - name: Once a mission a flag buys a shield
    covers: [SB-FAMILY-10]
    steps:
      - choose: red
      - set: { red.shields: 2 }
      - refuse: { use: trade-flag }
      - set: { red.flags: 3 }
      - use: trade-flag
      - expect: { red.flags: 2, red.shields: 3 }
      - { refuse: { use: trade-flag }, because: SB-FAMILY-10 }
      - end-turn
      - choose: blue
      - end-turn
      - choose: red
      - set: { red.shields: 2 }
      - use: trade-flag
      - expect: { red.flags: 1, red.shields: 3 }

  - name: The fourth crystal wins, and its flags count towards the General
    covers: [SB-FAMILY-11]
    steps:
      - choose: red
      - set: { delivered: [blue, green, yellow], blue.flags: 2 }
      - flick: { to: blue-moon }
      - flick: { to: secret-satellite }
      - expect: { outcome: playing }
      - flick: { to: red-planet }
      - expect: { outcome: won, reason: crystals, general: red }

  - name: The game is lost with the last pilot of the last player
    covers: [SB-FAMILY-11]
    steps:
      - set: { red.pilots: 1, blue.pilots: 2 }
      - choose: red
      - end-turn
      - choose: red
      - end-turn
      - expect: { outcome: playing, turn: blue }
      - choose: blue
      - end-turn
      - expect: { outcome: lost, reason: pilots, general: none }

  - name: The game is lost when the galaxy is consumed
    covers: [SB-FAMILY-11]
    steps:
      - set: { stage: 3, decks.missions: [red-errand, blue-errand] }
      - choose: red
      - end-turn
      - expect: { stage: 4, outcome: playing }
      - choose: red
      - end-turn
      - expect: { outcome: lost, reason: black-hole }

  - name: The player picks the deck of any crystal not yet delivered
    covers: [SB-RULING-20]
    with: { given: { decks.missions: [red-errand, blue-errand, seed-vault], delivered: [red] } }
    steps:
      - refuse: { choose: red }
      - choose: green
      - expect: { mission: seed-vault }

  - name: A ship flies on at no shields, fails below that, and its new pilot starts at home with six
    covers: [SB-RULING-20]
    with: { galaxy: { tiles: { 201: large-asteroids, 203: space-storm } } }
    steps:
      - choose: red
      - set: { red.shields: 1 }
      - flick: { to: 201 }
      - expect: { turn: red, red.shields: 0 }
      - flick: { to: 203 }
      - expect: { turn: blue, red.pilots: 2 }
      - choose: blue
      - end-turn
      - choose: red
      - expect: { red.at: 401, red.shields: 6, timer: 30 }

  - name: A pilot who succeeds keeps the damage, and has a fresh timer
    covers: [SB-RULING-20]
    steps:
      - choose: red
      - flick: { to: 701 }
      - flick: { to: blue-moon }
      - flick: { to: secret-satellite }
      - flick: { to: red-planet }
      - end-turn
      - expect: { turn: red, red.shields: 4, timer: 30 }

  - name: With ring-per-failure each failure takes a ring, and a success none
    covers: [SB-RULING-20]
    with: { rules: { ring-per-failure: true } }
    steps:
      - choose: red
      - end-turn
      - expect: { stage: 2, tiles.101: none }
      - choose: red
      - flick: { to: blue-moon }
      - flick: { to: secret-satellite }
      - flick: { to: blue-planet }
      - expect: { delivered: [red], stage: 2 }
