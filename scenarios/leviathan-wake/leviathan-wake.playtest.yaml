format: 1
scenario: ./last-migration.scenario.yaml
# The scenario's own seats and whale, on a pinned galaxy with no pirates and known decks.
x-table: &table
  galaxy: &galaxy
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
      303: pulsar
      314: pulsar
      211: amber-nebula
      422: whale-fall
      405: small-asteroids
  rules: &rules { pirate-track: [0] }
  given: &given
    turn: red
    pirates: {}
    red.hand: []
    red.bonus: []
    blue.hand: []
    blue.bonus: []
    green.hand: []
    green.bonus: []
    decks.coordinates: [green, green, yellow, yellow]
    decks.bonus: [drop-tank, drop-tank, drop-tank]
    decks.relics: [ambergris, drift-mines]
x-pirates: &pirates { galaxy: *galaxy, given: *given }
x-blue: &blue { color: blue, pilot: ryder }
x-green: &green { color: green, pilot: jack }
playtests:
  - name: The scenario deals its own galaxy, with the whale at 310 and the satellite due north
    steps:
      - expect: { whale.at: 310, tiles.501: secret-satellite, wounds: 0, red.song: 0, decks.relics.size: 3 }

  - name: Ships bounce softly off the whale
    with: *table
    steps:
      - note: They meet after 145 of 450 mm. At 0.3 of the speed, 9% of the other 305 mm is 27 mm back.
      - set: { turn: green, green.at: 301, whale.at: 101 }
      - flick: { to: 207 }
      - expect: { green.at: 201, whale.at: 101, green.shields: 4 }

  - name: A mine destroys the next pirate due on its own tile, and is removed
    with: *pirates
    steps:
      - set: { tokens.mine: [green-moon], decks.pirates: [red-moon, green-moon, green-moon] }
      - end-turn
      - expect: { pirates: { red-moon: 1 }, tokens.mine: [green-moon] }
      - end-turn
      - expect: { pirates: { red-moon: 1 }, tokens.mine: [] }
      - end-turn
      - expect: { pirates.green-moon: 1 }

  - name: One pirate sets off only one of two mines, and a patrol none
    with: *pirates
    steps:
      - set: { tokens.mine: [green-moon, green-moon], decks.pirates: [green-moon], pirates.green-moon: 3 }
      - end-turn
      - expect: { tokens.mine: [green-moon], bases: [], pirates.green-moon: 3 }
      - patrol: green-moon
      - expect: { tokens.mine: [green-moon], patrols: [green-moon] }

  - name: A pulsar throws a ship back faster than it came
    with: *table
    steps:
      - note: They meet after 68 of 180 mm. At 1.3 of the speed, 169% of the other 112 mm is 189 mm back.
      - set: { red.at: 302 }
      - flick: { to: 304 }
      - expect: { red.at: 301, red.song: 1 }
      - set: { red.at: 302 }
      - flick: { to: 406 }
      - expect: { red.at: 529 }

  - name: Only the first bounce off any pulsar each turn earns song
    with: *table
    steps:
      - set: { red.at: 302 }
      - flick: { to: 304 }
      - set: { red.at: 315 }
      - flick: { to: 313 }
      - expect: { red.song: 1, blue.song: 0 }
      - flick: { to: yellow-planet }
      - end-turn
      - end-turn
      - end-turn
      - set: { red.at: 315 }
      - flick: { to: 313 }
      - expect: { red.song: 2 }

  - name: The Amber Nebula triples friction
    with: *table
    steps:
      - note: 1329 mm/s slides 360 mm. The nebula's 80 mm use up 240 of them, which leaves 200.
      - set: { red.at: 317 }
      - flick: { velocity: [0, 1329] }
      - expect: { red.at: 210, red.bonus: [] }

  - name: Resting in the Amber Nebula draws a relic, and holds the ship until a flick goes two tiles
    with: *table
    steps:
      - flick: { to: amber-nebula }
      - expect: { red.bonus: [ambergris] }
      - flick: { to: 210 }
      - expect: { red.at: amber-nebula, red.bonus: [ambergris] }
      - flick: { to: 209 }
      - expect: { red.at: 209 }
      - flick: { to: 208 }
      - expect: { red.at: 208 }

  - name: Whale Fall is a landing, where an action and two song draw a relic
    with: *table
    steps:
      - set: { red.song: 3 }
      - refuse: { use: scavenge }
      - flick: { to: whale-fall }
      - expect: { red.landed: true, red.flying: false }
      - use: scavenge
      - expect: { red.bonus: [ambergris], red.song: 1, red.actions: 2 }
      - refuse: { use: scavenge }
      - set: { red.song: 2, red.actions: 0 }
      - refuse: { use: scavenge }

  - name: The relics are never reshuffled
    with: *table
    steps:
      - set: { decks.relics: [], discards.relics: [drift-mines] }
      - flick: { to: amber-nebula }
      - expect: { red.bonus: [], discards.relics: [drift-mines], outcome: playing }

  - name: Krill Harvest repairs two shields or gives twenty seconds
    with: *table
    steps:
      - set: { red.bonus: [krill-harvest, krill-harvest], red.shields: 1, red.fuel: 10 }
      - play: krill-harvest
      - choose: repair
      - expect: { red.shields: 3, red.fuel: 10 }
      - play: krill-harvest
      - choose: gain-fuel
      - expect: { red.shields: 3, red.fuel: 30 }

  - name: Last Gasp gives two actions with no shields, and otherwise repairs one
    with: *table
    steps:
      - set: { red.bonus: [last-gasp, last-gasp], red.shields: 0 }
      - play: last-gasp
      - expect: { red.actions: 6, red.shields: 0 }
      - set: { turn: red, red.shields: 1 }
      - play: last-gasp
      - expect: { red.actions: 4, red.shields: 2 }

  - name: Calm Waters makes three tiles a recon, but not two, for this turn
    with: *table
    steps:
      - set: { red.hand: [calm-waters] }
      - play: calm-waters
      - flick: { to: 201 }
      - expect: { red.recons: 0 }
      - set: { red.at: 401 }
      - flick: { to: 404 }
      - expect: { red.recons: 1 }
      - flick: { to: red-planet }
      - end-turn
      - end-turn
      - end-turn
      - flick: { to: 404 }
      - expect: { red.recons: 0 }

  - name: Tail Slap removes a pirate from each tile next to the whale, but not from hers
    with: *table
    steps:
      - set: { red.hand: [tail-slap], pirates: { 310: 1, 309: 2, 207: 1, 104: 1 } }
      - play: tail-slap
      - expect: { pirates: { 310: 1, 309: 1, 104: 1 } }

  - name: Whale Call pays a song to move the whale up to two tiles
    with: *table
    steps:
      - set: { red.bonus: [whale-call] }
      - refuse: { play: whale-call }
      - set: { red.song: 2 }
      - play: whale-call
      - refuse: { choose: 0 }
      - choose: 104
      - expect: { tokens.whale: [104], red.song: 1 }

  - name: Take the Hit takes the damage of another ship within two tiles
    with: *table
    steps:
      - set: { blue.hand: [take-the-hit] }
      - flick: { to: 405 }
      - play: take-the-hit
      - expect: { red.shields: 4, blue.shields: 3 }

  - name: Take the Hit takes the whole amount
    with: *table
    steps:
      - set: { green.at: 402, green.hand: [take-the-hit], green.shields: 6, bases: [403] }
      - set: { red.reserve: 0, blue.fuel: 0, blue.reserve: 0, green.fuel: 0, green.reserve: 0 }
      - flick: { to: 403 }
      - stop
      - play: take-the-hit
      - expect: { red.shields: 4, green.shields: 1 }

  - name: Take the Hit is not offered three tiles away, nor for its holder's own damage
    with: *table
    steps:
      - set: { red.hand: [take-the-hit], blue.hand: [take-the-hit], blue.at: 408 }
      - flick: { to: 405 }
      - expect: { red.shields: 3, question: turn }

  - name: Breach wins anyone's recovery
    with: *table
    steps:
      - set: { blue.bonus: [breach] }
      - refuse: { play: breach, by: blue }
      - flick: { to: 701 }
      - { play: breach, by: blue }
      - expect: { target: none, red.pilots: 3, blue.bonus: [] }

  - name: Barnacles stay in play from the draw, and call for the off hand until their holder repairs
    with: *table
    steps:
      - set: { red.recons: 1, decks.coordinates: [barnacles, red] }
      - end-turn
      - expect: { red.hand: [], red.in-play: [barnacles], red.handicap: off-hand, blue.handicap: none }
      - repair
      - end-turn
      - end-turn
      - expect: { red.handicap: off-hand }
      - repair
      - expect: { red.in-play: [], red.handicap: none, discards.coordinates: [barnacles] }

  - name: Blood in the Water adds a pirate at the whale for each wound, and at least one
    with: *pirates
    steps:
      - set: { decks.pirates: [blood-in-the-water, blood-in-the-water] }
      - end-turn
      - expect: { pirates: { 310: 1 } }
      - set: { pirates: {}, wounds: 3 }
      - end-turn
      - expect: { pirates: { 310: 3 } }

  - name: Ambergris cannot be played, and counts as a coordinate card of any colour
    with: *table
    steps:
      - set: { red.bonus: [ambergris], red.hand: [yellow, yellow, yellow, yellow], red.at: yellow-planet }
      - refuse: { play: ambergris }
      - find-crystal
      - expect: { red.carrying: [yellow], red.bonus: [], discards.relics: [ambergris] }

  - name: Drift Mines puts a mine within two tiles
    with: *table
    steps:
      - set: { red.bonus: [drift-mines] }
      - play: drift-mines
      - refuse: { choose: 404 }
      - choose: 403
      - expect: { tokens.mine: [403], supply.mine: 2 }

  - name: Once a turn Maru moves the whale one tile by touching her
    with: *table
    steps:
      - set: { red.at: 301, whale.at: 101 }
      - flick: { to: 207 }
      - refuse: { choose: 104 }
      - choose: 0
      - expect: { whale.at: 0 }
      - flick: { to: 207 }
      - expect: { whale.at: 0, question: turn }
      - end-turn
      - end-turn
      - end-turn
      - flick: { to: 207 }
      - choose: 104
      - expect: { whale.at: 104 }

  - name: Tilt's ship slides further than others
    with: *table
    steps:
      - note: 1150 mm/s slides 270 mm at a friction of 0.25, and 375 mm at 0.18.
      - set: { red.at: 202, blue.at: 202 }
      - flick: { velocity: [0, 1150] }
      - expect: { red.at: 206 }
      - set: { turn: blue }
      - flick: { velocity: [0, 1150] }
      - decline
      - expect: { blue.at: 309 }

  - name: Twice a turn Tilt pays a shield to retake a flick
    with: *table
    steps:
      - set: { turn: blue }
      - flick: { to: 406 }
      - use: tilt
      - expect: { blue.at: 407, blue.shields: 3, blue.strikes: 0, blue.fuel: 55 }
      - flick: { to: 405 }
      - use: tilt
      - expect: { blue.at: 407, blue.shields: 2, blue.actions: 3 }
      - flick: { to: 409 }
      - expect: { blue.at: 409, question: turn }

  - name: Tilt cannot retake a flick with no shield to pay
    with: *table
    steps:
      - set: { turn: blue, blue.shields: 0 }
      - flick: { to: 409 }
      - expect: { blue.at: 409, question: turn }

  - name: The whale-oil sticker gives five seconds at the first landing of a turn
    with:
      galaxy: *galaxy
      given: *given
      players: [{ color: red, pilot: maru, stickers: [whale-oil] }, *blue, *green]
    steps:
      - set: { red.fuel: 30 }
      - flick: { to: 403 }
      - expect: { red.fuel: 25 }
      - flick: { to: red-planet }
      - expect: { red.fuel: 25 }
      - flick: { to: red-satellite }
      - expect: { red.fuel: 20 }

  - name: The old-friend sticker starts with a song for each whale saved
    with:
      legacy: { counters: { whales-saved: 3 } }
      players: [{ color: red, pilot: maru, stickers: [old-friend] }, *blue, *green]
    steps:
      - expect: { red.song: 3, blue.song: 0 }

  - name: Nobody holds more than five song
    with:
      legacy: { counters: { whales-saved: 6 } }
      players: [{ color: red, pilot: maru, stickers: [old-friend] }, *blue, *green]
    steps:
      - expect: { red.song: 5 }

  - name: The grave-marker sticker makes a Whale Fall where its owner is first lost
    with:
      galaxy: *galaxy
      rules: *rules
      given: *given
      players: &mourner [{ color: red, pilot: maru, stickers: [grave-marker] }, *blue, *green]
    steps:
      - set: { red.shields: 0 }
      - flick: { to: 405 }
      - expect: { red.pilots: 2, tiles.405: whale-fall }
      - set: { turn: red, red.at: 203, red.shields: 0, pirates.203: 1 }
      - end-turn
      - expect: { red.pilots: 1, tiles.203: open-space }

  - name: In a later game the grave-marker's Whale Fall is still there, and the sticker is spent
    with:
      galaxy: *galaxy
      given: *given
      players: *mourner
      legacy: { used: [red/grave-marker/grave-marker], tiles: { 203: whale-fall } }
    steps:
      - set: { red.shields: 0 }
      - flick: { to: 405 }
      - expect: { red.pilots: 2, tiles.405: small-asteroids, tiles.203: whale-fall }

  - name: Escorting the whale to the satellite with two crystals delivered wins, and saves a whale
    with: *table
    steps:
      - set: { delivered: [red, blue], whale.at: 301, red.song: 2, red.bonus: [whale-call], red.flags: 1 }
      - expect: { outcome: playing }
      - play: whale-call
      - choose: 501
      - expect: { outcome: won, reason: escorted, campaign.whales-saved: 1, general: red }

  - name: The whale waits at the satellite for the second crystal
    with: *table
    steps:
      - set: { delivered: [red], red.at: 501, red.carrying: [blue], whale.at: 501 }
      - expect: { outcome: playing }
      - deliver
      - expect: { outcome: won, reason: escorted }

  - name: Four crystals do not win without the whale
    with: *table
    steps:
      - set: { delivered: [red, green, yellow], red.at: 501, red.carrying: [blue] }
      - deliver
      - expect: { outcome: playing, delivered.size: 4 }

  - name: Pirates on the whale's tile wound her once at the end of a round
    with: *table
    steps:
      - set: { pirates: { 309: 3 } }
      - end-turn
      - end-turn
      - end-turn
      - expect: { round: 2, wounds: 0 }
      - set: { pirates: { 310: 1 } }
      - end-turn
      - end-turn
      - expect: { wounds: 0 }
      - end-turn
      - expect: { wounds: 1 }

  - name: The fourth wound loses, and saves no whale
    with: *table
    steps:
      - set: { wounds: 3, pirates: { 310: 2 }, turn: green }
      - expect: { outcome: playing }
      - end-turn
      - expect: { outcome: lost, reason: harpooned, wounds: 4, campaign.whales-saved: 0 }

  - name: The game is lost once the black hole takes the whale, and not before
    with: *table
    steps:
      - set: { whale.at: 104, stage: 1 }
      - expect: { outcome: playing }
      - set: { stage: 2 }
      - end-turn
      - expect: { outcome: lost, reason: swallowed, campaign.whales-saved: 0 }

  - name: Harpoon ships come at the start of round three, and only then
    with: *table
    steps:
      - set: { turn: green, decks.pirates: [red-moon] }
      - end-turn
      - expect: { round: 2, pirates: {} }
      - set: { turn: green }
      - end-turn
      - expect: { round: 3, pirates: { 310: 2 }, decks.pirates: [blood-in-the-water, red-moon] }
      - set: { turn: green }
      - end-turn
      - expect: { round: 4, pirates: { 310: 2 }, decks.pirates.size: 2 }

  - name: A drift frees a ship from the Amber Nebula
    covers: [SB-RULING-10]
    with: *table
    steps:
      - flick: { to: amber-nebula }
      - set: { red.fuel: 0, red.reserve: 0 }
      - drift: { to: 210 }
      - expect: { red.at: 210 }

  - name: A ship that warps out of the Amber Nebula is no longer stuck
    with: *table
    steps:
      - set: { red.bonus: [homesick] }
      - flick: { to: amber-nebula }
      - play: homesick
      - flick: { to: 402 }
      - expect: { red.at: 402 }

  - name: A new ship is not stuck because the last was lost in the Amber Nebula
    with: *table
    steps:
      - set: { red.shields: 0, pirates.211: 1 }
      - flick: { to: amber-nebula }
      - end-turn
      - set: { turn: red }
      - flick: { to: 402 }
      - expect: { red.pilots: 2, red.at: 402 }

  - name: Calm Waters helps whoever is flying this turn
    with: *table
    steps:
      - set: { blue.hand: [calm-waters] }
      - { play: calm-waters, by: blue }
      - flick: { to: 404 }
      - expect: { red.recons: 1 }

  - name: Tilt can retake a flick that goes off the edge
    with:
      <<: *table
      players: [{ color: red, pilot: tilt }, *blue, *green]
    steps:
      - flick: { to: 701 }
      - use: tilt
      - expect: { red.at: 401, target: none, red.shields: 3 }

  - name: The grave-marker sticker is not spent on a tile that cannot become a Whale Fall
    with:
      <<: *table
      players: [{ color: red, pilot: elvira, stickers: [grave-marker] }, *blue, *green]
    steps:
      - set: { red.shields: 0, pirates.401: 1 }
      - end-turn
      - set: { turn: red, red.at: 203, red.shields: 0, pirates.203: 1 }
      - end-turn
      - expect: { red.pilots: 1, tiles.203: whale-fall }
