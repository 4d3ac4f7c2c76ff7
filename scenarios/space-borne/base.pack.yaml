# Space Borne: The Black Hole Initiative is by John Garcia (Meeple Mania Games). Orrery is unofficial.
#
# Figures are the published ones unless marked "stand-in". A stand-in is this project's own, for a
# component that the rulebook does not list. If you own the game, patch the real values in with a
# pack of your own. All wording is ours. docs/space-borne/reference.md explains every setting.
format: 1
game: space-borne
name: Space Borne

# Intermediate coop. `modes` and `variants`, below, hold what differs.
rules:
  # The table (all stand-ins)
  tile-size: 90
  ship-radius: 10
  planet-radius: 30
  moon-radius: 18
  satellite-radius: 18
  hazard-radius: 32
  friction: 0.25
  restitution: 0.6
  top-speed: 3000

  # Set-up
  goes-first: false
  pilots: 3
  shields: 4
  weapons: 4
  flags: 10
  magic-crystals: 1
  starting-bonus-cards: 1
  starting-cards: [[4, 4], [2, 3, 3], [2, 2, 2, 2]]
  extra-starting-cards: 0
  coordinate-piles: 5
  black-hole-cards: 5
  event-cards: 1
  starting-pirates: 9
  starting-stage: 0
  pirate-supply: 40
  base-supply: 4
  patrol-supply: 16

  # The turn
  actions: 4
  hand-limit: 7
  bonus-limit: 3
  bonus-play-actions: [0, 1]
  turn-limit: 200 # stand-in

  # Flight and fuel
  fuel: 60
  reserve: 30
  flick-seconds: 5 # stand-in
  reserve-actions: 1
  recon-distance: 4
  recon-limit: 2
  bonus-distance: 5
  straddling-is-open: false
  strike-distance: 1
  strike-damage: [0, 1]
  landing-waives-strike: false
  drift-distance: 1
  reverse-angle: 180
  blind-beside-hole: false
  handicap: none
  simulations: 0

  # Simulated hands (all stand-ins: assumptions, not measurements of people)
  flick-spread:
    novice: { angle: 8, speed: 16 }
    average: { angle: 6, speed: 12 }
    expert: { angle: 3.5, speed: 7 }
  handicap-spread: 1.5
  blind-spread: 2.5
  steadied-spread: 0.8

  # Actions
  refuel-at: [planet, satellite]
  repair-at: [planet, satellite, moon]
  reload-at: [planet, satellite]
  repair-amount: 2
  reload-amount: 2
  end-turn-refuel: false
  crystal-cards: 5
  auto-deliver: false
  intel-anywhere: false
  trade-shields: 1

  # Lost in Space
  lost-keeps-cards: 2
  lost-bonus-cards: 1
  lost-redraws-hand: false

  # The battle board's sizes (all stand-ins)
  lane-width: 200
  lane-length: 700
  target-distances: { near: 205, base-1: 295, base-2: 385, far: 475, base-3: 565, black-hole: 655 }
  outer-ring: 45
  middle-ring: 30
  hole-radius: 12
  hole-speed: 400
  purple-beyond: 70
  launch-line: 50

  # Recoveries and battles
  hit-zone: middle-ring
  purple-fails: false
  board-reserve-actions: 1
  battle-reserve: true
  near-distance: 3
  recovery-bonus-cards: 1
  black-hole-seconds: 30
  black-hole-bonus-cards: 2
  rescue-seconds: 30
  helper-bonus-cards: 2
  rescue-flags: 1
  reinforcement-flags: 2
  base-targets: [base-1, base-2, base-3]
  battle-bonus-cards: [2, 1]
  battle-damage: 5
  base-flags: 2

  # Pirates
  pirate-track: [1, 4, 5, 5, 6] # stand-in
  pirates-per-base: 4
  pirate-damage: 1
  blockade-recon-limit: 1
  moon-base-range: 1
  moon-base-damage: 1

  # Flags and the General
  home-flags: 1
  ruling-lead: 3
  can-be-ruled: true
  recons-for-flag: 2
  pirates-for-flag: 3
  delivery-flags: 2
  general-after-loss: false
  general-home-flags: 2
  general-away-flags: 1

  # The family game
  fall-damage: 2
  hazard-damage: 1
  ring-per-failure: false

modes:
  rookie:
    rules:
      black-hole-cards: 4
      event-cards: 2
      strike-damage: [0, 0, 1, 2]
      refuel-at: [planet, satellite, moon]
      launch-line: 90 # stand-in
      hit-zone: outer-ring
      board-reserve-actions: 0
    powers:
      magic-crystal:
        text: Spend 1 magic crystal to win your mission (but not a rescue). On a crystal's planet, spend 1 magic crystal to gain a Wild card.
        abilities:
          - when: activated
            during: mission
            if: { any: [{ fact: helping, is: none }, { not: { fact: enemy, is: none } }] }
            cost: { usable-magic-crystals: 1 }
            effect: [win-mission]
          - when: activated
            if: { fact: you.crystal-here, is: true }
            cost: { usable-magic-crystals: 1 }
            effect: [{ place: { card: wild-coordinates, in: you.hand } }]
  pro:
    rules:
      magic-crystals: 0
      black-hole-cards: 6
      event-cards: 0
      strike-damage: [1]
      landing-waives-strike: true
      reverse-angle: 120 # stand-in
      blind-beside-hole: true
      refuel-at: [home]
      launch-line: 10 # stand-in
      hit-zone: hole
      purple-fails: true
      board-reserve-actions: 2
      battle-reserve: false

variants:
  coop:
    powers:
      upgrade-shields:
        name: Shield upgrade
        rule: SB-COOP-2
        text: Twice a game, pay 3 flags to raise your maximum shields by 1 and gain 1 shield.
        abilities:
          - when: activated
            uses: { times: 2, per: game }
            cost: { flags: 3 }
            effect: [{ modify: { rule: shields, by: 1 } }, { add: { you.shields: 1 } }]
      upgrade-weapons:
        name: Weapon upgrade
        rule: SB-COOP-2
        text: Twice a game, pay 3 flags to raise your maximum weapons by 1 and gain 1 weapon.
        abilities:
          - when: activated
            uses: { times: 2, per: game }
            cost: { flags: 3 }
            effect: [{ modify: { rule: weapons, by: 1 } }, { add: { you.weapons: 1 } }]
      upgrade-simulations:
        name: Simulator upgrade
        rule: SB-COOP-2
        text: Twice a game, pay 3 flags for 1 more simulation a turn.
        abilities:
          - when: activated
            uses: { times: 2, per: game }
            cost: { flags: 3 }
            effect: [{ modify: { rule: simulations, by: 1 } }]
  family:
    rules:
      starting-stage: 1 # 2 for the harder game
      shields: 6
      magic-crystals: 1
      fuel: 30
      reserve: 0
      strike-damage: [0] # [1] for the advanced game
      landing-waives-strike: false
      reverse-angle: 180
      blind-beside-hole: false
    goals:
      deck: null
      crystals: { rule: SB-FAMILY-11 }
      black-hole: { rule: SB-FAMILY-11 }
      pilots: { rule: SB-FAMILY-11 }
    powers:
      magic-crystal:
        rule: SB-FAMILY-8
        text: Spend 1 magic crystal to retake a flick that goes into the black hole.
        abilities:
          - before: fall
            if: { fact: event.into, is: black-hole }
            optional: true
            cost: { magic-crystals: 1 }
            effect: [retake]
      trade-flag:
        name: Trade a flag
        rule: SB-FAMILY-10
        text: Once a turn, pay 1 flag to repair 1 shield.
        abilities: [{ when: activated, uses: once-a-turn, cost: { flags: 1 }, effect: [{ repair: 1 }] }]
  training:
    rules: { reverse-angle: 180, purple-fails: false }
    goals: { deck: null }
    powers:
      magic-crystal: null
      practice:
        rule: SB-RULING-17
        text: Try a target on the battle board.
        abilities:
          - {
              id: practice-near,
              name: Near target,
              when: activated,
              effect: [{ battle: { enemy: drone, target: near } }],
            }
          - { id: practice-far, name: Far target, when: activated, effect: [{ battle: { enemy: drone, target: far } }] }
          - id: practice-black-hole
            name: Black hole target
            when: activated
            effect: [{ battle: { enemy: drone, target: black-hole } }]

powers:
  magic-crystal:
    rule: SB-BOARD-5
    text: Spend 1 magic crystal to win your own recovery.
    abilities:
      - when: activated
        during: recovery
        if: { fact: helping, is: none }
        cost: { usable-magic-crystals: 1 }
        effect: [win-mission]

goals:
  crystals:
    rule: SB-END-1
    text: All four crystals are delivered.
    outcome: won
    if: { fact: delivered.size, above: 3 }
  black-hole:
    rule: SB-END-2
    text: The black hole has consumed the galaxy.
    outcome: lost
    if: { fact: stage, above: 4 }
  deck:
    rule: SB-END-3
    text: The coordinate deck has run out.
    outcome: lost
    when: deck-empty
    if: { fact: event.deck, is: coordinates }
  pirates:
    rule: SB-END-4
    text: The pirates are too many.
    outcome: lost
    when: supply-empty
    if: { fact: event.token, is: pirate }
  bases:
    rule: SB-END-4
    text: The pirates have too many bases.
    outcome: lost
    when: supply-empty
    if: { fact: event.token, is: base }
  pilots:
    rule: SB-END-5
    text: Nobody has a pilot left.
    outcome: lost
    when: lost
    if: { count: { player: any }, is: 0 }

# Which tiles there are, and their rings, are stand-ins. What each hazard does is published.
tiles:
  open-space: { kind: open-space }
  black-hole: { kind: black-hole }
  secret-satellite: { kind: secret-satellite, ring: rim }
  red-planet: { kind: planet, color: red, ring: 4 }
  red-moon: { kind: moon, color: red, ring: 4, beside: red-planet }
  red-satellite: { kind: satellite, color: red, ring: 3 }
  blue-planet: { kind: planet, color: blue, ring: 4 }
  blue-moon: { kind: moon, color: blue, ring: 4, beside: blue-planet }
  blue-satellite: { kind: satellite, color: blue, ring: 3 }
  green-planet: { kind: planet, color: green, ring: 4 }
  green-moon: { kind: moon, color: green, ring: 4, beside: green-planet }
  green-satellite: { kind: satellite, color: green, ring: 3 }
  yellow-planet: { kind: planet, color: yellow, ring: 4 }
  yellow-moon: { kind: moon, color: yellow, ring: 4, beside: yellow-planet }
  yellow-satellite: { kind: satellite, color: yellow, ring: 3 }

  electrical-field:
    kind: hazard
    ring: 3
    picture: lightning
    rule: SB-TILE-1
    text: You draw no coordinate cards this turn, unless you then repair. In Pro, flick from here with your little finger, off hand.
    abilities:
      - when: rest-here
        effect:
          - grant:
              until: [turn-end, { when: repair, if: { fact: event.action, is: true } }]
              abilities: [{ before: draw, if: { fact: event.deck, is: coordinates }, effect: [cancel] }]
      - { if: &in-pro { fact: mode, is: pro }, modify: { rule: handicap, to: "little finger, off hand" } }
  large-asteroids:
    kind: hazard
    ring: 2
    picture: asteroids
    rule: SB-TILE-2
    text: Take 2 damage. You are stuck until a flick goes 3 tiles or more. In Pro, flick from here with your middle knuckle, off hand.
    abilities:
      - { when: rest-here, effect: [{ damage: 2 }] }
      - before: rest
        if: { all: [{ fact: event.distance, below: 3 }, { fact: event.drift, is: false }] }
        effect: [cancel]
      - { if: *in-pro, modify: { rule: handicap, to: "middle knuckle, off hand" } }
  small-asteroids:
    kind: hazard
    ring: 4
    count: 2
    picture: debris
    rule: SB-TILE-3
    text: Take 1 damage. You are stuck until a flick goes 2 tiles or more. In Pro, flick from here with your middle finger, off hand.
    abilities:
      - { when: rest-here, effect: [{ damage: 1 }] }
      - before: rest
        if: { all: [{ fact: event.distance, below: 2 }, { fact: event.drift, is: false }] }
        effect: [cancel]
      - { if: *in-pro, modify: { rule: handicap, to: "middle finger, off hand" } }
  space-warp:
    kind: hazard
    ring: [2, 4]
    count: 2
    picture: vortex
    rule: SB-TILE-4
    text: You may warp to your home planet.
    abilities: [{ when: rest-here, effect: [{ may: [{ warp: { to: home } }] }] }]
  space-storm:
    kind: hazard
    ring: 2
    picture: storm
    rule: SB-TILE-5
    text: Your running tank drains.
    abilities: [{ when: rest-here, effect: [drain-tank] }]
  meteor-shower:
    kind: hazard
    ring: 3
    picture: meteors
    rule: SB-TILE-6
    text: Take 1 damage and discard a coordinate card. In Pro, flick from here with your ring finger, main hand.
    abilities:
      - { when: rest-here, effect: [{ damage: 1 }, { discard: { deck: coordinates, amount: 1 } }] }
      - { if: *in-pro, modify: { rule: handicap, to: "ring finger, main hand" } }
  comet:
    kind: hazard
    ring: 3
    picture: comet
    rule: SB-TILE-7
    text: Take 2 damage, unless your ship touches the core. In Pro, flick from here with your index finger, off hand.
    zones: { core: { radius: 8 } }
    abilities:
      - { when: rest-here, if: { not: { fact: event.zone, is: core } }, effect: [{ damage: 2 }] }
      - { if: *in-pro, modify: { rule: handicap, to: "index finger, off hand" } }
  pirate-squad:
    kind: hazard
    ring: 3
    picture: squad
    rule: SB-TILE-8
    text: Pay 1 action and 2 weapons (to fight the squad), or take 1 damage.
    abilities: [{ when: rest-here, effect: [{ pay: { actions: 1, weapons: 2 }, else: [{ damage: 1 }] }] }]
  milky-way:
    kind: hazard
    ring: 4
    picture: galaxy
    rule: SB-TILE-9
    text: If your flick goes more than 1 tile, take 1 damage and retake it. Otherwise it is no strike. In Pro, flick from here with your thumb, off hand.
    abilities:
      - before: rest
        effect:
          - if: { fact: event.distance, above: 1 }
            then: [retake, { damage: 1 }]
            else: [{ set: { event.strike: false } }]
      - { if: *in-pro, modify: { rule: handicap, to: "thumb, off hand" } }
  mother-ship:
    kind: hazard
    ring: 2
    picture: mother-ship
    text: If you rest here or touch the token, battle the mother ship.
    zones: { token: { radius: 15, solid: true } }
    abilities:
      - { when: touch, rule: SB-FLIGHT-8, effect: [{ battle: { enemy: mother-ship, target: base-2 } }] }
      - { when: rest-here, rule: SB-TILE-10, effect: [{ battle: { enemy: mother-ship, target: base-2 } }] }

pilots:
  jack:
    name: General Jack
    rule: SB-PILOT-1
    text: You go first if there is no General. Once a turn, either pay 1 action and 1 weapon to remove up to 3 pirates, or gain 1 action.
    abilities:
      - modify: { rule: goes-first, to: true }
      - id: broadside
        name: Broadside
        when: activated
        if: { fact: pirates.here, above: 0 }
        uses: { per: turn, pool: orders }
        cost: { actions: 1, weapons: 1 }
        effect: [{ remove-pirates: 3 }]
      - {
          id: fifth-action,
          name: Fifth action,
          when: activated,
          uses: { per: turn, pool: orders },
          effect: [{ gain-actions: 1 }],
        }
  ryder:
    name: Captain Ryder
    rule: SB-PILOT-2
    text: You need only 4 cards to find a crystal.
    abilities: [{ modify: { rule: crystal-cards, to: 4 } }]
  elvira:
    name: Lieutenant Elvira
    rule: SB-PILOT-3
    text: You can give a coordinate card of any colour to a player on your tile.
    abilities: [{ modify: { rule: intel-anywhere, to: true } }]
  josian:
    name: Specialist Josian
    rule: SB-PILOT-4
    text: Opening your reserve is free. Once a turn, pay 1 action to refuel another ship on your tile.
    abilities:
      - modify: { rule: reserve-actions, to: 0 }
      - modify: { rule: board-reserve-actions, to: 0 }
      - when: activated
        uses: once-a-turn
        cost: { actions: 1 }
        effect: [{ pick: { player: { other: true, within: 0 }, as: ally } }, { refuel: { who: ally } }]

# What each sticker does is published. Their names are stand-ins.
stickers:
  home-banner:
    tier: 1
    rule: SB-STICKER-1
    text: At the start, plant 1 flag on your home planet.
    abilities: [{ when: setup, effect: [{ plant-flags: 1 }] }]
  thick-hull:
    tier: 1
    rule: SB-STICKER-2
    text: You have 1 more shield.
    abilities: [{ modify: { rule: shields, by: 1 } }]
  spare-cannon:
    tier: 1
    rule: SB-STICKER-3
    text: You have 1 more weapon.
    abilities: [{ modify: { rule: weapons, by: 1 } }]
  new-recruit:
    tier: 1
    rule: SB-STICKER-4
    text: You start with 1 more pilot.
    abilities: [{ modify: { rule: pilots, by: 1 } }]
  short-lifeline:
    tier: 1
    rule: SB-STICKER-5
    text: Once a game, win a near recovery.
    abilities:
      [{ when: activated, during: recovery, if: { fact: target, is: near }, uses: once-a-game, effect: [win-mission] }]
  care-package:
    tier: 1
    rule: SB-STICKER-6
    text: At the start, draw 1 bonus card.
    abilities: [{ when: setup, effect: [{ draw: { deck: bonus, amount: 1 } }] }]
  early-news:
    tier: 1
    rule: SB-STICKER-7
    text: At the start, draw 1 event card.
    abilities: [{ when: setup, effect: [{ draw: { deck: events, amount: 1 } }] }]
  time-warp:
    tier: 1
    rule: SB-STICKER-8
    text: Once a game, take back your last flick.
    abilities:
      - { when: activated, uses: &rewind { per: game, pool: rewind }, effect: [take-back] }
      - { when: activated, during: mission, uses: *rewind, effect: [take-back] }
      - { before: lost, optional: true, uses: *rewind, effect: [take-back] }
  old-chart:
    tier: 1
    rule: SB-STICKER-9
    text: You start with 1 more coordinate card.
    abilities: [{ modify: { rule: extra-starting-cards, by: 1 } }]
  pit-crew:
    tier: 1
    rule: SB-STICKER-10
    text: Once a game, if you could refuel, refuel with no action.
    abilities: [{ when: activated, if: { fact: you.can-refuel, is: true }, uses: once-a-game, effect: [refuel] }]

  torn-banner:
    tier: 2
    rule: SB-STICKER-11
    text: At the start, a player of your choice loses 1 flag.
    abilities:
      - when: setup
        effect:
          - pick: { player: any, as: rival, where: { fact: rival.flags, above: 0 } }
          - remove-flag: { who: rival }
  far-embassy:
    tier: 2
    rule: SB-STICKER-12
    text: At the start, plant 1 flag on another planet of your choice.
    abilities:
      - when: setup
        effect:
          - pick: { tile: planet, as: there, where: { not: { fact: you.home, is: there } } }
          - plant-flags: { amount: 1, at: there }
  fuel-scoop:
    tier: 2
    rule: SB-STICKER-13
    text: Your reserve is restored at the start of each of your turns.
    abilities:
      - {
          when: turn-start,
          if: { fact: you.reserve, below: { rule: reserve } },
          effect: [{ set: { you.reserve: { rule: reserve } } }],
        }
  map-room:
    tier: 2
    rule: SB-STICKER-14
    text: Your hand limit is 9.
    abilities: [{ modify: { rule: hand-limit, to: 9 } }]
  stolen-codes:
    tier: 2
    rule: SB-STICKER-15
    text: The mother ship never forces you to battle.
    abilities: [{ before: battle, if: { fact: event.enemy, is: mother-ship }, effect: [cancel] }]
  flight-school:
    tier: 2
    rule: SB-STICKER-16
    text: You have 1 more simulation a turn.
    abilities: [{ modify: { rule: simulations, by: 1 } }]
  double-hull:
    tier: 2
    rule: SB-STICKER-17
    text: You have 2 more shields.
    abilities: [{ modify: { rule: shields, by: 2 } }]
  twin-cannons:
    tier: 2
    rule: SB-STICKER-18
    text: You have 2 more weapons.
    abilities: [{ modify: { rule: weapons, by: 2 } }]
  fold-engine:
    tier: 2
    rule: SB-STICKER-19
    text: Once a game, warp to any tile.
    abilities:
      [{ when: activated, uses: once-a-game, effect: [{ pick: { tile: {}, as: there } }, { warp: { to: there } }] }]
  deep-pockets:
    tier: 2
    rule: SB-STICKER-20
    text: Your bonus limit is 4.
    abilities: [{ modify: { rule: bonus-limit, to: 4 } }]

  pulling-rank:
    tier: 3
    rule: SB-STICKER-21
    text: At the start, take any pilot, swapping with its holder.
    abilities: [{ when: setup, effect: [take-pilot] }]
  free-world:
    tier: 3
    rule: SB-STICKER-22
    text: Nobody can rule your planet.
    abilities: [{ modify: { rule: can-be-ruled, to: false } }]
  horizon-skimmer:
    tier: 3
    rule: SB-STICKER-23
    text: Once a game, win a black hole recovery.
    abilities:
      [
        {
          when: activated,
          during: recovery,
          if: { fact: target, is: black-hole },
          uses: once-a-game,
          effect: [win-mission],
        },
      ]
  base-buster:
    tier: 3
    rule: SB-STICKER-24
    text: Once a game, destroy any base, or win your battle against a base.
    abilities:
      - when: activated
        uses: &strike { per: game, pool: strike }
        effect: [{ pick: { token: base, as: there } }, { destroy-base: { at: there } }]
      - { when: activated, during: battle, if: { fact: enemy, is: base }, uses: *strike, effect: [win-mission] }
  long-lifeline:
    tier: 3
    rule: SB-STICKER-25
    text: Once a game, win a far recovery.
    abilities:
      [{ when: activated, during: recovery, if: { fact: target, is: far }, uses: once-a-game, effect: [win-mission] }]
  skeleton-chart:
    tier: 3
    rule: SB-STICKER-26
    text: You start with a wild coordinate card.
    abilities: [{ when: setup, effect: [{ place: { card: wild-coordinates, in: you.hand } }] }]
  star-reader:
    tier: 3
    rule: SB-STICKER-27
    text: Once a game, reorder the top 6 coordinate cards.
    abilities: [{ when: activated, uses: once-a-game, effect: [{ reorder: { deck: coordinates, amount: 6 } }] }]
  double-agent:
    tier: 3
    rule: SB-STICKER-28
    text: Once a game, reorder the top 6 pirate cards.
    abilities: [{ when: activated, uses: once-a-game, effect: [{ reorder: { deck: pirates, amount: 6 } }] }]
  twin-crystal:
    tier: 3
    rule: SB-STICKER-29
    text: You start with 1 more magic crystal.
    abilities: [{ modify: { rule: magic-crystals, by: 1 } }]
  weak-spot:
    tier: 3
    rule: SB-STICKER-30
    text: Your base battles always use the one-base target.
    abilities: [{ modify: { rule: base-targets, to: [base-1] } }]

decks:
  coordinates: { hand: hand, empty: nothing }
  events: { hand: hand, empty: nothing }
  bonus: { hand: bonus }
  pirates: {}
  missions: { empty: nothing }

# Stand-ins, for two of the bonus cards.
counters:
  static: { per: player, max: 4 }
tokens:
  fuel-buoy:
    supply: 2
    picture: beacon
    text: The next ship to rest on this tile refuels, and the buoy is removed.
    abilities: [{ when: rest-here, effect: [refuel, { remove: { token: fuel-buoy } }] }]

cards:
  # 48 coordinate cards. Twelve to a colour is a stand-in.
  red: { deck: coordinates, count: 12, tags: [red] }
  blue: { deck: coordinates, count: 12, tags: [blue] }
  green: { deck: coordinates, count: 12, tags: [green] }
  yellow: { deck: coordinates, count: 12, tags: [yellow] }
  wild-coordinates: { name: Wild, deck: coordinates, count: 0, tags: [red, blue, green, yellow] }
  black-hole: # `black-hole-cards` says how many are used
    deck: coordinates
    count: 0
    text: The black hole grows.
    play: { when: drawn }
    effect: [grow-black-hole]

  # 49 pirate cards, each named by its tile. How they are spread is a stand-in.
  red-planet: { deck: pirates, count: 4 }
  red-moon: { deck: pirates, count: 3 }
  red-satellite: { deck: pirates, count: 3 }
  blue-planet: { deck: pirates, count: 4 }
  blue-moon: { deck: pirates, count: 3 }
  blue-satellite: { deck: pirates, count: 3 }
  green-planet: { deck: pirates, count: 4 }
  green-moon: { deck: pirates, count: 3 }
  green-satellite: { deck: pirates, count: 3 }
  yellow-planet: { deck: pirates, count: 4 }
  yellow-moon: { deck: pirates, count: 3 }
  yellow-satellite: { deck: pirates, count: 3 }
  pirate-squad: { deck: pirates, count: 3 }
  large-asteroids: { deck: pirates }
  space-storm: { deck: pirates }
  comet: { deck: pirates }
  meteor-shower: { deck: pirates }
  electrical-field: { deck: pirates }
  milky-way: { deck: pirates }

  # 38 bonus cards, all stand-ins.
  welding-drones:
    deck: bonus
    count: 3
    text: Repair 2 shields.
    flavor: They hum while they work. Nobody taught them to.
    effect: [{ repair: 2 }]
  hidden-magazine:
    deck: bonus
    count: 2
    text: Reload 3 weapons.
    effect: [{ reload: 3 }]
  drop-tank:
    deck: bonus
    count: 3
    text: Gain 20 seconds of fuel.
    effect: [{ gain-fuel: 20 }]
  black-coffee:
    deck: bonus
    count: 2
    text: Gain 2 actions.
    flavor: Sleep is for people with a planet.
    effect: [{ gain-actions: 2 }]
  gravity-lasso:
    deck: bonus
    count: 3
    text: Play during any recovery. It succeeds.
    play: { during: recovery, whose: any }
    effect: [win-mission]
  bungee-line:
    deck: bonus
    count: 2
    text: Play during your own recovery. It succeeds, and you gain 10 seconds of fuel.
    play: { during: recovery }
    effect: [win-mission, { gain-fuel: 10 }]
  spares-locker:
    deck: bonus
    count: 2
    text: Repair 1 shield or reload 2 weapons.
    effect: [{ choose: [[{ repair: 1 }], [{ reload: 2 }]] }]
  wide-lens:
    deck: bonus
    count: 2
    text: This turn your recons need 1 tile less.
    effect: [{ modify: { rule: recon-distance, by: -1, until: turn-end } }]
  third-eye:
    deck: bonus
    text: This turn you can make 1 more recon.
    effect: [{ modify: { rule: recon-limit, by: 1, until: turn-end } }]
  leave-a-light:
    name: Leave a Light On
    deck: bonus
    count: 2
    text: Put a fuel buoy on your tile.
    effect: [{ place: { token: fuel-buoy, at: you } }]
  blink-drive:
    deck: bonus
    count: 2
    text: Pay 1 shield to warp to a tile within 3 tiles.
    cost: { shields: 1 }
    effect: [{ pick: { tile: { within: 3 }, as: there } }, { warp: { to: there } }]
  homesick:
    deck: bonus
    text: Warp to your home planet.
    effect: [{ warp: { to: home } }]
  long-torpedo:
    deck: bonus
    count: 2
    text: Remove 2 pirates from a tile within 2 tiles.
    effect:
      - pick: { tile: { within: 2 }, as: there, where: { fact: pirates.there, above: 0 } }
      - remove-pirates: { amount: 2, at: there }
  barrel-roll:
    deck: bonus
    count: 2
    text: Play when you would take damage. Cancel it.
    play: { before: damage }
    effect: [cancel]
  wild-salvo:
    deck: bonus
    text: Roll a die. Remove half that many pirates from your tile, rounded down but at least 1.
    play: { if: { fact: pirates.here, above: 0 } }
    effect: [roll, { remove-pirates: { amount: { fact: die, times: 0.5, min: 1 } } }]
  dockside-rumour:
    deck: bonus
    count: 2
    text: Draw 1 coordinate card.
    flavor: Half of it is true. Find out which half.
    effect: [{ draw: { deck: coordinates, amount: 1 } }]
  bin-diver:
    deck: bonus
    text: Take a coordinate card from the discards, but not a Black Hole.
    effect:
      - pick: { card: { in: discards.coordinates }, as: find, where: { not: { fact: find, is: black-hole } } }
      - move: { card: find, from: discards.coordinates, to: you.hand }
  foam-armour:
    deck: bonus
    text: Keep this in play until you repair. You take 1 less damage.
    lasts: { when: repair }
    abilities: [{ before: damage, effect: [{ add: { event.amount: -1 } }] }]
  picket-line:
    deck: bonus
    text: Put a patrol on each tile with pirates within 2 tiles.
    effect:
      - for-each: { tile: { within: 2 }, as: there, where: { fact: pirates.there, above: 0 } }
        do: [{ place: { token: patrol, at: there } }]
  point-blank:
    deck: bonus
    text: Play during your own battle. Pay 2 weapons to win it.
    play: { during: battle }
    cost: { weapons: 2 }
    effect: [win-mission]
  cannibalise:
    deck: bonus
    text: You may pay 2 weapons to repair 4 shields. Otherwise, repair 1 shield.
    effect: [{ pay: { weapons: 2 }, then: [{ repair: 4 }], else: [{ repair: 1 }] }]
  static-harvester:
    deck: bonus
    text: Keep this in play. When you make a recon, gain 1 static, up to 4. Pay 2 static to gain 1 action.
    abilities:
      - { when: recon, effect: [{ add: { you.static: 1 } }] }
      - { when: activated, cost: { static: 2 }, effect: [{ gain-actions: 1 }] }

  # 18 event cards, all stand-ins.
  pirate-holiday:
    deck: events
    count: 2
    text: No pirate cards are drawn in this turn's pirate phase.
    flavor: Even cut-throats have mothers to visit.
    effect: [{ say: The pirates stay in port. }, { modify: { rule: pirate-track, to: [0], until: turn-end } }]
  supply-convoy:
    deck: events
    count: 2
    text: Each player repairs 1 shield and reloads 1 weapon.
    effect: [{ repair: { amount: 1, who: each-player } }, { reload: { amount: 1, who: each-player } }]
  tanker-run:
    deck: events
    count: 2
    text: A player of your choice refuels.
    effect: [{ refuel: { who: chosen } }]
  tapped-channel:
    deck: events
    count: 2
    text: Reorder the top 4 pirate cards.
    effect: [{ reorder: { deck: pirates, amount: 4 } }]
  quarrel-over-loot:
    name: Quarrel over Loot
    deck: events
    count: 2
    text: Remove 1 pirate from each tile with 2 or more.
    effect:
      - for-each: { tile: {}, as: there, where: { fact: pirates.there, above: 1 } }
        do: [{ remove: { token: pirate, at: there } }]
  rendezvous:
    deck: events
    count: 2
    text: Play between anyone's actions. Choose another player, and warp to their tile.
    play: { during: turn, whose: any }
    effect: [{ pick: { player: other, as: ally } }, { warp: { to: ally } }]
  tight-beam:
    deck: events
    count: 2
    text: Give a coordinate card to another player, wherever they are.
    effect:
      - pick: { card: { in: you.hand, deck: coordinates }, as: gift }
      - pick: { player: other, as: ally }
      - move: { card: gift, from: you.hand, to: ally.hand }
  loose-bolts:
    deck: events
    text: Play when a base would be built. Prevent it.
    play: { before: place, if: { fact: event.token, is: base } }
    effect: [cancel]
  gravity-assist:
    deck: events
    text: Play after the black hole grows. Each player draws 1 bonus card, and you may shuffle the pirate deck with its discards.
    play: { when: black-hole }
    effect: [{ draw: { deck: bonus, amount: 1, who: each-player } }, { may: [{ shuffle: { deck: pirates } }] }]
  navy-escort:
    deck: events
    text: Until the end of this round, each player takes at most 1 damage at a time.
    effect:
      - grant:
          who: each-player
          until: round-end
          abilities: [{ before: damage, if: { fact: event.amount, above: 1 }, effect: [{ set: { event.amount: 1 } }] }]
  false-distress-call:
    deck: events
    text: Move 1 pirate from another tile to yours. Then gain 1 action for each pirate there.
    effect:
      - pick: { token: pirate, as: there, where: { not: { fact: you.at, is: there } } }
      - move: { token: pirate, from: there, to: you }
      - gain-actions: { amount: { count: { token: pirate, at: you } } }

  # 20 mission cards for the family game, all stand-ins. The effect happens when the card is drawn.
  ember-dig:
    name: Ember Dig
    deck: missions
    mission: { crystal: red, destination: red-planet, flags: [3, 2, 1] }
    text: Repair 1 shield.
    effect: [{ repair: 1 }]
  dust-convoy:
    name: Dust Convoy
    deck: missions
    mission: { crystal: red, destination: red-moon, flags: [3, 2, 1] }
    text: This turn, hazards do no damage to you.
    effect: [{ modify: { rule: hazard-damage, to: 0, until: turn-end } }]
  thin-ice:
    name: Thin Ice
    deck: missions
    mission: { crystal: red, destination: blue-moon, flags: [3, 2, 1] }
    text: This turn, you take 1 less damage for leaving the edge.
    effect: [{ modify: { rule: fall-damage, by: -1, until: turn-end } }]
  slow-burn:
    name: Slow Burn
    deck: missions
    mission: { crystal: red, destination: green-planet, flags: [3, 2, 1] }
    text: You have 5 more seconds this turn.
    effect: [{ modify: { rule: fuel, by: 5, until: turn-end } }, { gain-fuel: 5 }]
  prospectors-hunch:
    name: Prospector's Hunch
    deck: missions
    mission: { crystal: red, destination: yellow-moon, flags: [3, 2, 1] }
    text: Roll a die. On 5 or more, earn 1 flag.
    effect: [roll, { if: { fact: die, above: 4 }, then: [{ plant-flags: 1 }] }]
  tide-pool-survey:
    name: Tide Pool Survey
    deck: missions
    mission: { crystal: blue, destination: blue-planet, flags: [3, 2, 1] }
    text: Repair 1 shield.
    effect: [{ repair: 1 }]
  storm-courier:
    name: Storm Courier
    deck: missions
    mission: { crystal: blue, destination: blue-moon, flags: [3, 2, 1] }
    text: This turn, hazards do no damage to you.
    effect: [{ modify: { rule: hazard-damage, to: 0, until: turn-end } }]
  rim-runner:
    name: Rim Runner
    deck: missions
    mission: { crystal: blue, destination: green-moon, flags: [3, 2, 1] }
    text: This turn, you take 1 less damage for leaving the edge.
    effect: [{ modify: { rule: fall-damage, by: -1, until: turn-end } }]
  long-dive:
    name: Long Dive
    deck: missions
    mission: { crystal: blue, destination: yellow-planet, flags: [3, 2, 1] }
    text: You have 5 more seconds this turn.
    effect: [{ modify: { rule: fuel, by: 5, until: turn-end } }, { gain-fuel: 5 }]
  message-in-a-bottle:
    name: Message in a Bottle
    deck: missions
    mission: { crystal: blue, destination: red-moon, flags: [3, 2, 1] }
    text: Roll a die. On 5 or more, earn 1 flag.
    effect: [roll, { if: { fact: die, above: 4 }, then: [{ plant-flags: 1 }] }]
  seed-vault:
    name: Seed Vault
    deck: missions
    mission: { crystal: green, destination: green-planet, flags: [3, 2, 1] }
    text: Repair 1 shield.
    effect: [{ repair: 1 }]
  pollen-run:
    name: Pollen Run
    deck: missions
    mission: { crystal: green, destination: green-moon, flags: [3, 2, 1] }
    text: This turn, hazards do no damage to you.
    effect: [{ modify: { rule: hazard-damage, to: 0, until: turn-end } }]
  canopy-drop:
    name: Canopy Drop
    deck: missions
    mission: { crystal: green, destination: yellow-moon, flags: [3, 2, 1] }
    text: This turn, you take 1 less damage for leaving the edge.
    effect: [{ modify: { rule: fall-damage, by: -1, until: turn-end } }]
  growing-season:
    name: Growing Season
    deck: missions
    mission: { crystal: green, destination: red-planet, flags: [3, 2, 1] }
    text: You have 5 more seconds this turn.
    effect: [{ modify: { rule: fuel, by: 5, until: turn-end } }, { gain-fuel: 5 }]
  four-leaf-orbit:
    name: Four-Leaf Orbit
    deck: missions
    mission: { crystal: green, destination: blue-moon, flags: [3, 2, 1] }
    text: Roll a die. On 5 or more, earn 1 flag.
    effect: [roll, { if: { fact: die, above: 4 }, then: [{ plant-flags: 1 }] }]
  sun-forge:
    name: Sun Forge
    deck: missions
    mission: { crystal: yellow, destination: yellow-planet, flags: [3, 2, 1] }
    text: Repair 1 shield.
    effect: [{ repair: 1 }]
  glare-shield:
    name: Glare Shield
    deck: missions
    mission: { crystal: yellow, destination: yellow-moon, flags: [3, 2, 1] }
    text: This turn, hazards do no damage to you.
    effect: [{ modify: { rule: hazard-damage, to: 0, until: turn-end } }]
  dune-skipper:
    name: Dune Skipper
    deck: missions
    mission: { crystal: yellow, destination: red-moon, flags: [3, 2, 1] }
    text: This turn, you take 1 less damage for leaving the edge.
    effect: [{ modify: { rule: fall-damage, by: -1, until: turn-end } }]
  midsummer-haul:
    name: Midsummer Haul
    deck: missions
    mission: { crystal: yellow, destination: blue-planet, flags: [3, 2, 1] }
    text: You have 5 more seconds this turn.
    effect: [{ modify: { rule: fuel, by: 5, until: turn-end } }, { gain-fuel: 5 }]
  fools-gold:
    name: Fool's Gold
    deck: missions
    mission: { crystal: yellow, destination: green-moon, flags: [3, 2, 1] }
    text: Roll a die. On 5 or more, earn 1 flag.
    effect: [roll, { if: { fact: die, above: 4 }, then: [{ plant-flags: 1 }] }]
