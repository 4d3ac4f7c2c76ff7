# Black Market: a sample expansion of Orrery's own. It adds a dear and illegal good, and ways to live with the law.
format: 1
game: smugglers
name: Black Market

goods:
  spice: { price: 220, hue: 280 }

planets:
  vesper:
    port: small
    sells: [spice]
    buys: [medicine]
    hue: 270
    text: Upgrades cost 20 credits less here.
    abilities:
      - modify: { rule: upgrade-markup, by: -20 }
  # A list in a patch replaces the old one.
  cyra: { buys: [food, ore, spice], illegal: [spice] }
  eska: { buys: [food, medicine, spice], illegal: [spice] }
  jorv: { buys: [ore, weapons, spice] }

tiles:
  forgers-den:
    name: Forger's Den
    kind: landmark
    hue: 50
    text: When you stop here, you may pay 400 credits to lose 500 Bounty.
    abilities:
      - when: arrive
        optional: true
        cost: { credits: 400 }
        effect:
          - lose-bounty: 500

tokens:
  mine:
    supply: 3
    text: When you stop here, take 1 damage and remove this mine.
    abilities:
      - when: arrive
        effect:
          - damage: 1
          - remove: { token: mine, at: here }

board:
  planets:
    I-047: vesper
  tiles:
    E-039: forgers-den

cards:
  amnesty:
    deck: destiny
    tags: [event]
    text: Each player loses 500 Bounty.
    effect:
      - lose-bounty: { amount: 500, who: each-player }
  shakedown:
    deck: destiny
    tags: [event]
    text: Lose 150 credits or discard one Equipment.
    effect:
      - choose: [[{ lose-credits: 150 }], [discard-equipment]]
  scuttled-freight:
    deck: destiny
    tags: [event]
    text: Gain 100 credits and put a mine on your sector.
    effect:
      - gain-credits: 100
      - place: { token: mine, at: you }
  revenue-cutter:
    deck: destiny
    tags: [spaceship]
    count: 2
    text: If you have any Bounty, fight an enemy with 4 Engines and 3 Lasers.
    effect:
      - if: { fact: you.bounty, above: 0 }
        then:
          - fight: { engines: 4, lasers: 3 }
  mechanic:
    deck: destiny
    tags: [friend]
    text: At the start of your turn, repair 1 Hull.
    abilities:
      - when: turn-start
        effect:
          - repair: 1
  broker:
    deck: destiny
    tags: [friend]
    text: You sell goods for 20 credits more each.
    abilities:
      - modify: { rule: sale-bonus, by: 20 }
  false-papers:
    deck: destiny
    tags: [equipment]
    text: When you would face Customs, you may discard this card to cancel the roll.
    abilities:
      - before: customs
        optional: true
        effect: [use-up, cancel]
  hidden-hold:
    deck: destiny
    tags: [equipment]
    text: Pods +2.
    abilities:
      - modify: { rule: pods-bonus, by: 2 }
  booster:
    deck: destiny
    tags: [equipment]
    count: 2
    text: Discard this card to gain 3 movement.
    abilities:
      - when: activated
        effect: [use-up, { gain-movement: 3 }]
  homing-beacon:
    deck: destiny
    tags: [equipment]
    text: Discard this card to warp to Brix.
    abilities:
      - when: activated
        effect: [use-up, { warp: { to: brix } }]
