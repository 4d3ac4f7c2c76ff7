format: 1
scenario: ./plain.scenario.yaml
x-blue: &blue { color: blue, pilot: ryder }
playtests:
  - name: The home-banner sticker adds a flag on the home planet
    covers: [SB-STICKER-1]
    with:
      players: [{ color: red, pilot: elvira, stickers: [home-banner] }, *blue]
      variant: semi-coop
    steps:
      - expect: { flags.red.red: 2, red.flags: 2, blue.flags: 1 }

  - name: The thick-hull sticker adds a shield, at the start and at most
    covers: [SB-STICKER-2]
    with:
      players: [{ color: red, pilot: elvira, stickers: [thick-hull] }, *blue]
    steps:
      - expect: { red.shields: 5, blue.shields: 4 }
      - set: { red.shields: 4 }
      - repair
      - expect: { red.shields: 5 }

  - name: The spare-cannon sticker adds a weapon, at the start and at most
    covers: [SB-STICKER-3]
    with:
      players: [{ color: red, pilot: elvira, stickers: [spare-cannon] }, *blue]
    steps:
      - expect: { red.weapons: 5, blue.weapons: 4 }
      - set: { red.weapons: 4 }
      - reload
      - expect: { red.weapons: 5 }

  - name: The new-recruit sticker adds a pilot
    covers: [SB-STICKER-4]
    with:
      players: [{ color: red, pilot: elvira, stickers: [new-recruit] }, *blue]
    steps:
      - expect: { red.pilots: 4, blue.pilots: 3 }

  - name: The short-lifeline sticker wins one near recovery a game
    covers: [SB-STICKER-5]
    with:
      players: [{ color: red, pilot: elvira, stickers: [short-lifeline] }, *blue]
    steps:
      - refuse: { use: short-lifeline }
      - flick: { to: 701 }
      - use: short-lifeline
      - expect: { target: none, red.at: 501, red.pilots: 3 }
      - end-turn
      - end-turn
      - flick: { to: 701 }
      - expect: { target: near }
      - { refuse: { use: short-lifeline }, because: SB-STICKER-5 }

  - name: The short-lifeline sticker is no help in a far recovery
    covers: [SB-STICKER-5]
    with:
      players: [{ color: red, pilot: elvira, stickers: [short-lifeline] }, *blue]
    steps:
      - set: { red.at: 101 }
      - flick: { to: 701 }
      - expect: { target: far }
      - { refuse: { use: short-lifeline }, because: SB-STICKER-5 }

  - name: The care-package sticker adds an opening bonus card
    covers: [SB-STICKER-6]
    with:
      players: [{ color: red, pilot: elvira, stickers: [care-package] }, *blue]
      given: { red.bonus: null, blue.bonus: null }
    steps:
      - expect: { red.bonus.size: 2, blue.bonus.size: 1 }

  - name: The card from the care-package sticker can be played in the first turn
    covers: [SB-STICKER-6]
    with:
      players: [{ color: red, pilot: elvira, stickers: [care-package] }, *blue]
      cards: { spare-plating: { count: 5000 } }
      given: { red.bonus: null }
    steps:
      - note: So many copies fill the deck that both opening cards are Spare Plating.
      - expect: { red.bonus: [spare-plating, spare-plating] }
      - play: spare-plating
      - play: spare-plating
      - expect: { red.bonus: [] }

  - name: The early-news sticker adds an opening event card
    covers: [SB-STICKER-7]
    with:
      players: [{ color: red, pilot: elvira, stickers: [early-news] }, *blue]
      given: { red.hand: null, blue.hand: null }
    steps:
      - note: Of the 18 events, 2 are in the coordinate deck.
      - expect: { red.hand.size: 5, blue.hand.size: 4, decks.events.size: 15 }

  - name: The time-warp sticker takes back the last flick and all that came of it, once a game
    covers: [SB-STICKER-8]
    with:
      players: [{ color: red, pilot: elvira, stickers: [time-warp] }, *blue]
      galaxy: { tiles: { 203: large-asteroids } }
    steps:
      - refuse: { use: time-warp }
      - flick: { to: 405 }
      - flick: { to: 203 }
      - expect: { red.shields: 2, red.fuel: 50 }
      - use: time-warp
      - expect: { red.at: 405, red.shields: 4, red.fuel: 55, red.recons: 1, red.actions: 3 }
      - flick: { to: blue-planet }
      - { refuse: { use: time-warp }, because: SB-STICKER-8 }
      - end-turn
      - end-turn
      - flick: { to: 405 }
      - refuse: { use: time-warp }

  - name: The time-warp sticker takes back a flick off the edge
    covers: [SB-STICKER-8]
    with:
      players: [{ color: red, pilot: elvira, stickers: [time-warp] }, *blue]
    steps:
      - flick: { to: 701 }
      - use: time-warp
      - expect: { target: none, red.at: 401, red.actions: 4, red.fuel: 60 }
      - flick: { to: 701 }
      - refuse: { use: time-warp }

  - name: The time-warp sticker takes back a flick that would lose the ship
    covers: [SB-STICKER-8]
    with:
      players: [{ color: red, pilot: elvira, stickers: [time-warp] }, *blue]
      galaxy: { tiles: { 201: large-asteroids } }
    steps:
      - set: { red.shields: 1 }
      - flick: { to: 201 }
      - use: time-warp
      - expect: { turn: red, red.at: 401, red.pilots: 3, red.shields: 1 }

  - name: The old-chart sticker adds an opening coordinate card
    covers: [SB-STICKER-9]
    with:
      players: [{ color: red, pilot: elvira, stickers: [old-chart] }, *blue]
      given: { red.hand: null, blue.hand: null }
    steps:
      - expect: { red.hand.size: 5, blue.hand.size: 4, decks.events.size: 16 }

  - name: The pit-crew sticker refuels once a game with no action, at a refuelling site
    covers: [SB-STICKER-10]
    with:
      players: [{ color: red, pilot: elvira, stickers: [pit-crew] }, *blue]
    steps:
      - set: { red.at: 203, red.fuel: 10, red.reserve: 0 }
      - refuse: { use: pit-crew }
      - set: { red.at: red-planet }
      - use: pit-crew
      - expect: { red.fuel: 60, red.reserve: 30, red.actions: 4 }
      - end-turn
      - end-turn
      - set: { red.fuel: 10 }
      - { refuse: { use: pit-crew }, because: SB-STICKER-10 }

  - name: The torn-banner sticker removes one flag of its owner's choice
    covers: [SB-STICKER-11]
    with:
      players: [{ color: red, pilot: elvira, stickers: [torn-banner] }, *blue]
      variant: semi-coop
      legacy: { general: blue }
    steps:
      - choose: blue
      - choose: green
      - expect: { flags.green.blue: 0, flags.blue.blue: 2, blue.flags: 4, red.flags: 1, question: turn }

  - name: In coop the torn-banner sticker removes an earned flag
    covers: [SB-STICKER-11]
    with:
      players: [{ color: red, pilot: elvira, stickers: [torn-banner] }, *blue]
      legacy: { general: blue }
    steps:
      - expect: { blue.flags: 4, red.flags: 0 }

  - name: The far-embassy sticker plants a flag on any planet but home
    covers: [SB-STICKER-12]
    with:
      players: [{ color: red, pilot: elvira, stickers: [far-embassy] }, *blue]
      variant: semi-coop
    steps:
      - refuse: { choose: red-planet }
      - refuse: { choose: blue-moon }
      - choose: blue-planet
      - expect: { flags.blue.red: 1, flags.red.red: 1, red.flags: 2 }

  - name: The fuel-scoop sticker restores its owner's reserve every turn
    covers: [SB-STICKER-13]
    with:
      players: [{ color: red, pilot: elvira, stickers: [fuel-scoop] }, *blue]
    steps:
      - set: { red.fuel: 5, blue.reserve: 0 }
      - flick: { to: 403 }
      - open-reserve
      - end-turn
      - expect: { blue.reserve: 0 }
      - end-turn
      - expect: { red.fuel: 0, red.reserve: 30 }
      - flick: { to: 405 }
      - expect: { red.reserve: 25, red.actions: 3 }
      - end-turn
      - end-turn
      - expect: { red.reserve: 30 }

  - name: The map-room sticker makes its owner's hand limit nine
    covers: [SB-STICKER-14]
    with:
      players: [{ color: red, pilot: elvira, stickers: [map-room] }, *blue]
    steps:
      - set: { red.hand: &ten [red, red, red, red, red, red, red, red, red, red], blue.hand: *ten }
      - end-turn
      - end-turn
      - expect: { red.hand.size: 9, blue.hand.size: 7 }

  - name: With the stolen-codes sticker neither the mother ship's tile nor its token forces a battle
    covers: [SB-STICKER-15]
    with:
      players: [{ color: red, pilot: elvira, stickers: [stolen-codes] }, *blue]
      galaxy: { tiles: { 201: mother-ship } }
    steps:
      - flick: { to: 201, offset: [0, -30] }
      - expect: { red.at: 201, target: none }
      - set: { red.at: 401 }
      - flick: { to: 0 }
      - expect: { target: none }
      - set: { turn: blue, blue.at: 401 }
      - flick: { to: 0 }
      - expect: { enemy: mother-ship }

  - name: The stolen-codes sticker does not keep bases off
    covers: [SB-STICKER-15]
    with:
      players: [{ color: red, pilot: elvira, stickers: [stolen-codes] }, *blue]
    steps:
      - set: { bases: [403] }
      - flick: { to: 403 }
      - expect: { enemy: base }

  - name: The flight-school sticker gives one simulation each turn
    covers: [SB-STICKER-16]
    with:
      players: [{ color: red, pilot: elvira, stickers: [flight-school] }, *blue]
    steps:
      - simulate: { to: 405 }
      - refuse: { simulate: { to: 405 } }
      - end-turn
      - refuse: { simulate: { to: 405 } }
      - end-turn
      - simulate: { to: 405 }

  - name: The double-hull sticker adds two shields, on top of thick-hull
    covers: [SB-STICKER-17]
    with:
      players: [{ color: red, pilot: elvira, stickers: [double-hull, thick-hull] }, *blue]
    steps:
      - expect: { red.shields: 7 }
      - set: { red.shields: 6 }
      - repair
      - expect: { red.shields: 7 }

  - name: The twin-cannons sticker adds two weapons, at the start and at most
    covers: [SB-STICKER-18]
    with:
      players: [{ color: red, pilot: elvira, stickers: [twin-cannons] }, *blue]
    steps:
      - expect: { red.weapons: 6 }
      - set: { red.weapons: 5 }
      - reload
      - expect: { red.weapons: 6 }

  - name: The fold-engine sticker warps to any tile, once a game
    covers: [SB-STICKER-19]
    with:
      players: [{ color: red, pilot: elvira, stickers: [fold-engine] }, *blue]
    steps:
      - use: fold-engine
      - choose: secret-satellite
      - expect: { red.at: 516, red.landed: true, red.fuel: 60, red.actions: 4 }
      - end-turn
      - end-turn
      - { refuse: { use: fold-engine }, because: SB-STICKER-19 }

  - name: The deep-pockets sticker makes its owner's bonus limit four
    covers: [SB-STICKER-20]
    with:
      players: [{ color: red, pilot: elvira, stickers: [deep-pockets] }, *blue]
    steps:
      - set:
          red.bonus: &five [drop-tank, drop-tank, drop-tank, drop-tank, drop-tank]
          blue.bonus: *five
      - end-turn
      - end-turn
      - expect: { red.bonus.size: 4, blue.bonus.size: 3 }

  - name: The pulling-rank sticker swaps pilots with the holder, abilities and all
    covers: [SB-STICKER-21]
    with:
      players: [{ color: red, pilot: elvira, stickers: [pulling-rank] }, *blue]
    steps:
      - choose: ryder
      - expect: { red.pilot: ryder, blue.pilot: elvira }
      - set: { red.hand: [red, red, red, red] }
      - find-crystal

  - name: The pulling-rank sticker can take a pilot whom nobody holds
    covers: [SB-STICKER-21]
    with:
      players: [{ color: red, pilot: elvira, stickers: [pulling-rank] }, *blue]
    steps:
      - choose: josian
      - expect: { red.pilot: josian, blue.pilot: ryder }

  - name: The free-world sticker keeps its owner's planet from being ruled, but not from being controlled
    covers: [SB-STICKER-22]
    with:
      players: [{ color: red, pilot: elvira, stickers: [free-world] }, *blue]
      variant: semi-coop
    steps:
      - set: { flags.red.blue: 4, flags.blue.red: 4 }
      - end-turn
      - end-turn
      - expect: { ruler.red: none, red.controller: blue, ruler.blue: red }
      - raise-flag

  - name: The horizon-skimmer sticker wins one black hole recovery a game, and no other kind
    covers: [SB-STICKER-23]
    with:
      players: [{ color: red, pilot: elvira, stickers: [horizon-skimmer] }, *blue]
    steps:
      - set: { stage: 1 }
      - flick: { to: 701 }
      - refuse: { use: horizon-skimmer }
      - flick: { to: target }
      - flick: { to: 0 }
      - use: horizon-skimmer
      - expect: { target: none, red.at: 101, red.pilots: 3 }
      - flick: { to: 0 }
      - expect: { target: black-hole }
      - { refuse: { use: horizon-skimmer }, because: SB-STICKER-23 }

  - name: The base-buster sticker destroys one base a game from anywhere
    covers: [SB-STICKER-24]
    with:
      players: [{ color: red, pilot: elvira, stickers: [base-buster] }, *blue]
    steps:
      - refuse: { use: base-buster }
      - set: { bases: [403, 207] }
      - use: base-buster
      - choose: 207
      - expect: { bases: [403], supply.bases: 3, target: none, red.actions: 4 }
      - refuse: { use: base-buster }
      - flick: { to: 403 }
      - { refuse: { use: base-buster }, because: SB-STICKER-24 }

  - name: The base-buster sticker ends a battle with a base, but not with the mother ship
    covers: [SB-STICKER-24]
    with:
      players: [{ color: red, pilot: elvira, stickers: [base-buster] }, *blue]
      galaxy: { tiles: { 201: mother-ship } }
    steps:
      - set: { bases: [403] }
      - flick: { to: 201, offset: [0, -30] }
      - refuse: { use: base-buster }
      - flick: { to: target }
      - flick: { to: 403 }
      - use: base-buster
      - expect: { bases: [], target: none, red.shields: 4 }

  - name: The long-lifeline sticker wins one far recovery a game, and no near one
    covers: [SB-STICKER-25]
    with:
      players: [{ color: red, pilot: elvira, stickers: [long-lifeline] }, *blue]
    steps:
      - set: { red.at: 201 }
      - flick: { to: 701 }
      - refuse: { use: long-lifeline }
      - flick: { to: target }
      - set: { red.at: 101 }
      - flick: { to: 701 }
      - use: long-lifeline
      - expect: { target: none, red.at: 501, red.pilots: 3 }
      - set: { red.at: 101 }
      - flick: { to: 701 }
      - { refuse: { use: long-lifeline }, because: SB-STICKER-25 }

  - name: The skeleton-chart sticker adds a wild card to the opening hand
    covers: [SB-STICKER-26]
    with:
      players: [{ color: red, pilot: elvira, stickers: [skeleton-chart] }, *blue]
      rules: { starting-cards: [[0, 0], [0, 0, 0], [0, 0, 0, 0]] }
      given: { red.hand: null, blue.hand: null }
    steps:
      - expect: { red.hand: [wild-coordinates], blue.hand: [] }
      - set: { red.at: green-planet, red.hand: [wild-coordinates, green, green, green, green] }
      - find-crystal
      - expect: { red.carrying: [green], red.hand: [] }

  - name: The star-reader sticker reorders the top six coordinate cards, once a game
    covers: [SB-STICKER-27]
    with:
      players: [{ color: red, pilot: elvira, stickers: [star-reader] }, *blue]
    steps:
      - set: { decks.coordinates: [green, green, green, yellow, yellow, red, blue] }
      - use: star-reader
      - refuse: { choose: blue }
      - choose: red
      - choose: yellow
      - choose: green
      - choose: yellow
      - expect: { decks.coordinates: [red, yellow, green, yellow, green, green, blue], question: turn }
      - end-turn
      - end-turn
      - { refuse: { use: star-reader }, because: SB-STICKER-27 }

  - name: The double-agent sticker reorders the top six pirate cards, once a game
    covers: [SB-STICKER-28]
    with:
      players: [{ color: red, pilot: elvira, stickers: [double-agent] }, *blue]
    steps:
      - set: { decks.pirates: [red-moon, red-moon, red-moon, blue-moon, blue-moon, green-moon, yellow-moon] }
      - use: double-agent
      - refuse: { choose: yellow-moon }
      - choose: green-moon
      - choose: blue-moon
      - choose: blue-moon
      - expect: { decks.pirates: [green-moon, blue-moon, blue-moon, red-moon, red-moon, red-moon, yellow-moon] }
      - end-turn
      - end-turn
      - { refuse: { use: double-agent }, because: SB-STICKER-28 }

  - name: The twin-crystal sticker gives a second magic crystal
    covers: [SB-STICKER-29]
    with:
      players: [{ color: red, pilot: elvira, stickers: [twin-crystal] }, *blue]
    steps:
      - expect: { red.magic-crystals: 2, blue.magic-crystals: 1 }
      - flick: { to: 701 }
      - use: magic-crystal
      - flick: { to: 701 }
      - use: magic-crystal
      - expect: { red.magic-crystals: 0, target: none }

  - name: The weak-spot sticker fights any number of bases at the one-base target, but not the mother ship
    covers: [SB-STICKER-30]
    with:
      players: [{ color: red, pilot: elvira, stickers: [weak-spot] }, *blue]
      galaxy: { tiles: { 201: mother-ship } }
    steps:
      - set: { bases: [403, 405, 207, 209] }
      - flick: { to: 403 }
      - expect: { target: base-1 }
      - set: { turn: red, red.at: 401 }
      - flick: { to: 201, offset: [0, -30] }
      - expect: { target: base-2 }
      - set: { turn: blue }
      - flick: { to: 405 }
      - expect: { target: base-3 }

  - name: A base destroyed by the base-buster sticker pays its two flags in coop
    covers: [SB-STICKER-24, SB-COOP-1]
    with:
      players: [{ color: red, pilot: elvira, stickers: [base-buster] }, { color: blue, pilot: ryder }]
    steps:
      - set: { bases: [207] }
      - use: base-buster
      - expect: { bases: [], red.flags: 2 }

  - name: Whoever takes Jack with the pulling-rank sticker starts
    covers: [SB-STICKER-21, SB-SETUP-7]
    with:
      players: [{ color: red, pilot: elvira, stickers: [pulling-rank] }, { color: blue, pilot: jack }]
      given: { turn: null }
    steps:
      - choose: jack
      - expect: { red.pilot: jack, turn: red }
