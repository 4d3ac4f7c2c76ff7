format: 1
scenario:
  game: space-borne
  mode: intermediate
  variant: coop
  players:
    - { color: red, pilot: jack }
    - { color: blue, pilot: ryder }
  galaxy:
    fill: open
    tiles: { 401: red-planet, 407: blue-planet, 413: green-planet, 419: yellow-planet }
# With 18 coordinate cards, 10 are left after the deal: 2 a pile. Black Hole cards are only counted.
x-small-deck:
  cards: &small-deck
    red: { count: 18 }
    blue: { count: 0 }
    green: { count: 0 }
    yellow: { count: 0 }
    black-hole: &counted { text: null, effect: [{ add: { holes: 1 } }] }
  counters: &holes { holes: { per: game } }
  abilities: &draws
    - { id: draw-two, when: activated, effect: [{ draw: { deck: coordinates, amount: 2 } }] }
    - { id: draw-three, when: activated, effect: [{ draw: { deck: coordinates, amount: 3 } }] }
playtests:
  - name: Each player starts at home, fully equipped
    covers: [SB-SETUP-1]
    steps:
      - expect: { red.at: 401, red.landed: true, red.pilot: jack, red.pilots: 3, red.shields: 4, red.weapons: 4 }
      - expect: { red.fuel: 60, red.reserve: 30, red.spare-flags: 10, red.bonus.size: 1, red.magic-crystals: 1 }
      - expect: { blue.at: 407, blue.landed: true, blue.pilot: ryder, blue.pilots: 3, blue.shields: 4, blue.weapons: 4 }
      - expect: { blue.fuel: 60, blue.reserve: 30, blue.spare-flags: 10, blue.bonus.size: 1, blue.magic-crystals: 1 }

  - name: A Rookie starts with a magic crystal
    covers: [SB-SETUP-1]
    with: { mode: rookie }
    steps:
      - expect: { red.magic-crystals: 1, blue.magic-crystals: 1 }

  - name: A Pro starts with no magic crystal
    covers: [SB-SETUP-1]
    with: { mode: pro }
    steps:
      - expect: { red.magic-crystals: 0, blue.magic-crystals: 0, red.bonus.size: 1 }

  - name: Two players are dealt 4 coordinate cards each
    covers: [SB-SETUP-2]
    steps:
      - expect: { red.hand.size: 4, blue.hand.size: 4 }

  - name: Three players are dealt 2, 3 and 3 in turn order, not seat order
    covers: [SB-SETUP-2]
    with:
      players: [{ color: red, pilot: ryder }, { color: blue, pilot: jack }, { color: green, pilot: elvira }]
    steps:
      - expect: { turn: blue, blue.hand.size: 2, green.hand.size: 3, red.hand.size: 3 }

  - name: Four players are dealt 2 each
    covers: [SB-SETUP-2]
    with: { players: 4 }
    steps:
      - expect: { red.hand.size: 2, blue.hand.size: 2, green.hand.size: 2, yellow.hand.size: 2 }

  - name: Opening hands hold only coordinate cards
    covers: [SB-SETUP-2, SB-SETUP-3]
    with: { mode: rookie, cards: *small-deck, counters: *holes }
    steps:
      - expect: { red.hand: [red, red, red, red], blue.hand: [red, red, red, red], holes: 0 }

  - name: The Rookie deck has 40 coordinate cards, 4 Black Holes and 2 events
    covers: [SB-SETUP-3, SB-SETUP-4, SB-RULING-1]
    with: { mode: rookie }
    steps:
      - expect: { decks.coordinates.size: 46, decks.events.size: 16 }

  - name: The Intermediate deck has 40 coordinate cards, 5 Black Holes and 1 event
    covers: [SB-SETUP-3, SB-SETUP-4, SB-RULING-1]
    steps:
      - expect: { decks.coordinates.size: 46, decks.events.size: 17 }

  - name: The Pro deck has 40 coordinate cards, 6 Black Holes and no event
    covers: [SB-SETUP-3, SB-SETUP-4, SB-RULING-1]
    with: { mode: pro }
    steps:
      - expect: { decks.coordinates.size: 46, decks.events.size: 18 }

  - name: Settings give Rookie the other reading, 4 events and 5 Black Holes
    covers: [SB-RULING-1]
    with: { mode: rookie, rules: { event-cards: 4, black-hole-cards: 5 } }
    steps:
      - expect: { decks.coordinates.size: 49, decks.events.size: 14 }

  - name: In Rookie every pile but the top one has a Black Hole card
    covers: [SB-SETUP-3, SB-SETUP-4]
    with: { mode: rookie, rules: { event-cards: 0 }, cards: *small-deck, counters: *holes, abilities: *draws }
    steps:
      - use: draw-two
      - expect: { holes: 0 }
      - use: draw-three
      - expect: { holes: 1 }
      - use: draw-three
      - expect: { holes: 2 }
      - use: draw-three
      - expect: { holes: 3 }
      - use: draw-three
      - expect: { holes: 4, decks.coordinates: [] }

  - name: In Intermediate each of the five piles has one Black Hole card
    covers: [SB-SETUP-3, SB-SETUP-4]
    with: { rules: { event-cards: 0 }, cards: *small-deck, counters: *holes, abilities: *draws }
    steps:
      - use: draw-three
      - expect: { holes: 1 }
      - use: draw-three
      - expect: { holes: 2 }
      - use: draw-three
      - expect: { holes: 3 }
      - use: draw-three
      - expect: { holes: 4 }
      - use: draw-three
      - expect: { holes: 5, decks.coordinates: [] }

  - name: In Pro the bottom pile has two Black Hole cards
    covers: [SB-SETUP-3, SB-SETUP-4]
    with: { mode: pro, cards: *small-deck, counters: *holes, abilities: *draws }
    steps:
      - use: draw-three
      - expect: { holes: 1 }
      - use: draw-three
      - expect: { holes: 2 }
      - use: draw-three
      - expect: { holes: 3 }
      - use: draw-three
      - expect: { holes: 4, decks.coordinates.size: 4 }
      - use: draw-two
      - use: draw-two
      - expect: { holes: 6, decks.coordinates: [] }

  - name: Event cards go into different piles
    covers: [SB-RULING-1]
    notes: The deal takes every coordinate card, so each pile is a Black Hole card and an event.
    with:
      rules: { event-cards: 5 }
      cards: { red: { count: 8 }, blue: { count: 0 }, green: { count: 0 }, yellow: { count: 0 }, black-hole: *counted }
      counters: *holes
      abilities: *draws
    steps:
      - use: draw-two
      - expect: { holes: 1, red.hand.size: 5 }
      - use: draw-two
      - expect: { holes: 2, red.hand.size: 6 }
      - use: draw-two
      - expect: { holes: 3, red.hand.size: 7 }
      - use: draw-two
      - expect: { holes: 4, red.hand.size: 8 }

  - name: Nine pirate cards place nine pirates and are discarded
    covers: [SB-SETUP-5]
    with: { galaxy: { fill: random }, rules: { pirates-per-base: 9 } }
    steps:
      - expect: { supply.pirates: 31, discards.pirates.size: 9, decks.pirates.size: 40 }

  - name: An opening card that would make a fourth pirate is replaced by another draw
    covers: [SB-SETUP-5]
    with:
      cards:
        red-planet: { count: 30 }
        blue-planet: { count: 3 }
        green-planet: { count: 3 }
        yellow-planet: null
        red-moon: null
        blue-moon: null
        green-moon: null
        yellow-moon: null
        red-satellite: null
        blue-satellite: null
        green-satellite: null
        yellow-satellite: null
    steps:
      - expect: { pirates: { 401: 3, 407: 3, 413: 3 }, bases: [] }

  - name: The supplies are 40 pirates, 4 bases and 16 patrols
    covers: [SB-SETUP-6]
    with: { rules: { starting-pirates: 0 } }
    steps:
      - expect: { supply.pirates: 40, supply.bases: 4, supply.patrols: 16 }

  - name: There is no seventeenth patrol
    covers: [SB-SETUP-6]
    steps:
      - set: { patrols: [201, 202, 203, 204, 205, 206, 207, 208, 209, 210, 211, 212, 101, 102, 103] }
      - patrol: 104
      - { refuse: { patrol: 105 }, because: SB-SETUP-6 }

  - name: General Jack starts from the first seat
    covers: [SB-SETUP-7]
    steps:
      - expect: { turn: red }

  - name: General Jack starts from the last seat
    covers: [SB-SETUP-7]
    with:
      players: [{ color: red, pilot: ryder }, { color: blue, pilot: jack }]
    steps:
      - expect: { turn: blue }

  - name: The last game's General starts ahead of General Jack
    covers: [SB-SETUP-7]
    with: { legacy: { general: blue } }
    steps:
      - expect: { turn: blue }

  - name: A seat that chooses no pilot is dealt one that nobody chose
    covers: [SB-SETUP-8]
    with:
      players:
        - { color: red, pilot: elvira }
        - { color: blue }
        - { color: green, pilot: jack }
        - { color: yellow, pilot: ryder }
    steps:
      - expect: { red.pilot: elvira, blue.pilot: josian, green.pilot: jack, yellow.pilot: ryder }

  - name: Two players can run two seats each, alternating
    covers: [SB-SETUP-8]
    with:
      rules: { starting-pirates: 0, pirate-track: [0] }
      players:
        - { color: red, name: Ada, pilot: jack }
        - { color: blue, name: Ben }
        - { color: green, name: Ada }
        - { color: yellow, name: Ben }
    steps:
      - expect: { turn: red, red.hand.size: 2, green.hand.size: 2 }
      - end-turn
      - expect: { turn: blue }
      - end-turn
      - expect: { turn: green }
      - end-turn
      - expect: { turn: yellow }

  - name: Three players can share a fourth seat, which takes its own turn
    covers: [SB-SETUP-8]
    with:
      rules: { starting-pirates: 0, pirate-track: [0] }
      players: [{ color: red }, { color: blue }, { color: green, pilot: jack }, { color: yellow, shared: true }]
    steps:
      - end-turn
      - expect: { turn: yellow, yellow.actions: 4, yellow.hand.size: 2, red.hand.size: 2 }
