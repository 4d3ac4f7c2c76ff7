# Smugglers of the Galaxy. Orrery is unofficial.
#
# Figures are the published ones unless marked "stand-in" or "ruling". A stand-in is this project's own, for a
# component that the rules do not list. If you own the game, patch the real values in with a pack of your own.
# All wording is ours. docs/smugglers/reference.md explains every setting.
format: 1
game: smugglers
name: Smugglers of the Galaxy

rules:
  die-sides: 6
  starting-credits: 500
  planet-slots: 6 # stand-in
  round-limit: 100 # ruling
  turn-limit: 8000 # ruling

  # A new ship (stand-ins), and the limits on upgrades
  new-lightspeed: 3
  new-engines: 2
  new-shields: 4
  new-lasers: 2
  new-pods: 3
  max-hull: 4
  system-limit: 10
  system-total-limit: 35
  hull-repairs: true # ruling

  # What cards change
  movement-bonus: 0
  engines-bonus: 0
  shields-bonus: 0
  lasers-bonus: 0
  pods-bonus: 0
  customs-bonus: 0
  availability-bonus: 0
  buy-markup: 0
  sale-bonus: 0
  upgrade-markup: 0

  # Destiny
  destiny-draws: 1
  equipment-limit: 4

  # Planets. The tables are stand-ins, and are read from a roll of 1 up.
  demand-buy: [50, 60, 70, 80, 90, 100]
  demand-sell: [120, 140, 160, 180, 200, 220]
  illegal-sale: 200
  customs-table: [seized, fined, turned-away, passed, passed, passed]
  sale-replaces-planet: true

  # Bounties
  bounty-share: 25
  min-bounty: 500
  bounty-forces-customs: true
  additional-damage-earns-bounty: true # ruling
  loss-clears-bounty: false # ruling

  # Meetings and combat
  proposals: 3 # ruling
  tie-winner: reroll # ruling
  exchanges: 1 # ruling
  hit-damage: 1
  shield-dice: 2
  loot-goods: 4
  additional-damage: 2
  damage-table: [lightspeed, engines, shields, lasers, pods, hull] # stand-in
  card-combat-ends-turn: true

  # Anomalies
  anomaly-limit: 1
  nebula-stops: true
  nebula-shields: 0
  slingshot-factor: 2
  slingshot-risk: 1

  # Lost and stranded ships
  friend-risk: 3
  loss-credits: 500
  loss-keeps-cargo: false # ruling
  tow-lightspeed: 1
  tow-fee: 1000
  tow-floor: 100

  # The run
  run-price: 500
  run-size: 6
  run-turns: 2
  missed-turns-count: true # ruling
  run-retries: true # ruling
  bribe-price: 1000
  bribes-anywhere: false

goals:
  koroth-run:
    rule: SG-WIN-3
    text: The Brix Weapons are through Koroth's Customs.
    outcome: won
    when: deliver
    winners: you
  most-credits:
    rule: SG-RULING-2
    text: The last round is over, and the most credits win.
    outcome: won
    when: round-end
    if: { not: { fact: round, below: { rule: round-limit } } }
    winners: { player: any, where: { fact: it.richest, is: true } }

# A stand-in, but for the starting sector.
board:
  columns: 13
  rows: 13
  first-row: 37
  start: G-043
  planets:
    A-043: brix
    M-043: koroth
    F-041: arden
    H-044: belos
    E-044: cyra
    I-042: dorn
    G-039: eska
    G-047: fenn
    C-040: gault
    K-046: hesper
    C-046: ilo
    K-040: jorv
  tiles:
    D-042: nebula
    D-043: nebula
    J-043: nebula
    J-044: nebula
    E-046: black-hole
    I-040: black-hole
    B-038: wormhole-1
    L-038: wormhole-2
    G-045: wormhole-3
    B-048: wormhole-4
    L-048: wormhole-5

tiles:
  nebula: { kind: nebula }
  black-hole: { kind: black-hole }
  wormhole-1: { kind: wormhole, number: 1 }
  wormhole-2: { kind: wormhole, number: 2 }
  wormhole-3: { kind: wormhole, number: 3 }
  wormhole-4: { kind: wormhole, number: 4 }
  wormhole-5: { kind: wormhole, number: 5 }

# Stand-ins, but for Brix Weapons.
goods:
  food: { price: 50, hue: 100 }
  ore: { price: 100, hue: 30 }
  medicine: { price: 150, hue: 190 }
  weapons: { price: 200, hue: 0 }
  brix-weapons: { run: { to: koroth, becomes: weapons }, hue: 320 }

# Stand-ins, but for Lightspeed and Pods at a Large port.
ports:
  small:
    upgrades: { lightspeed: 180, engines: 120, shields: 120, lasers: 120, pods: 60, hull: 80 }
    availability: 0
    customs: 1
  large:
    upgrades: { lightspeed: 140, engines: 100, shields: 100, lasers: 100, pods: 40, hull: 50 }
    availability: 2
    customs: 0
  military:
    upgrades: { lightspeed: 160, engines: 80, shields: 80, lasers: 80, pods: 50, hull: 60 }
    availability: 1
    customs: -1

# Stand-ins, but for Brix and Koroth.
planets:
  brix: { port: military, fixed: true, sells: [brix-weapons] }
  koroth: { port: military, fixed: true, bribes: true, illegal: [weapons] }
  arden: { port: large, sells: [food], buys: [ore, medicine], illegal: [weapons] }
  belos: { port: small, sells: [ore], buys: [food, weapons] }
  cyra: { port: large, sells: [medicine], buys: [food, ore] }
  dorn: { port: small, sells: [weapons], buys: [ore, medicine] }
  eska: { port: military, sells: [weapons], buys: [food, medicine] }
  fenn: { port: small, sells: [food], buys: [medicine, weapons], illegal: [weapons] }
  gault: { port: large, sells: [ore], buys: [food, weapons], illegal: [weapons] }
  hesper: { port: large, sells: [medicine], buys: [ore, weapons] }
  ilo: { port: small, sells: [ore], buys: [food, medicine], illegal: [medicine] }
  jorv: { port: small, sells: [medicine], buys: [ore, weapons] }

# The lines of the Customs table (stand-ins).
verdicts:
  seized:
    text: Lose your illegal goods and gain 500 Bounty.
    effect:
      - confiscate
      - gain-bounty: 500
  fined:
    text: Lose 200 credits.
    effect:
      - lose-credits: 200
  turned-away: { name: Turned away }
  passed: { passes: true }

decks:
  destiny: { empty: reshuffle }

# All stand-ins. A tag says which kind each is.
cards:
  calm:
    deck: destiny
    tags: [event]
    count: 12
    flavor: Nothing on the scopes.
  salvage:
    deck: destiny
    tags: [event]
    count: 4
    text: Gain 150 credits.
    effect:
      - gain-credits: 150
  ion-storm:
    deck: destiny
    tags: [event]
    count: 3
    text: You have 1 less movement this turn.
    lasts: turn-end
    abilities:
      - modify: { rule: movement-bonus, by: -1 }
  pirate:
    deck: destiny
    tags: [spaceship]
    count: 3
    text: Fight an enemy with 2 Engines and 2 Lasers. If you win, gain 200 credits.
    effect:
      - fight: { engines: 2, lasers: 2 }
      - if: { fact: you.victorious, is: true }
        then:
          - gain-credits: 200
  freighter:
    deck: destiny
    tags: [spaceship]
    count: 2
    text: You may fight an enemy with 1 Engine and 1 Laser. If you win, gain 400 credits and gain 500 Bounty.
    effect:
      - may:
          - fight: { engines: 1, lasers: 1 }
          - if: { fact: you.victorious, is: true }
            then:
              - gain-credits: 400
              - gain-bounty: 500
  pilot:
    deck: destiny
    tags: [friend]
    count: 2
    text: Engines +1.
    abilities:
      - modify: { rule: engines-bonus, by: 1 }
  fixer:
    deck: destiny
    tags: [friend]
    text: Customs rolls +1.
    abilities:
      - modify: { rule: customs-bonus, by: 1 }
  turret:
    deck: destiny
    tags: [equipment]
    count: 3
    text: Lasers +1.
    abilities:
      - modify: { rule: lasers-bonus, by: 1 }
  deflector:
    deck: destiny
    tags: [equipment]
    count: 3
    text: Shields +1.
    abilities:
      - modify: { rule: shields-bonus, by: 1 }
