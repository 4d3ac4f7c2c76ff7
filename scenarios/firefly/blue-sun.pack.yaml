# Blue Sun: the western Rim, Reaver Space, alert tokens and challenges. Its map and cards are our own stand-ins.
format: 1
game: firefly
name: Blue Sun

rules:
  havens: true
  gifts: true
  late-reshuffle: true
  mosey-into-cutter: true
  cutter-trail: 1

sectors:
  roons-landing:
    { name: Roon's Landing, zone: rim, at: [-1.1, 0.7], contact: roon, adjacent: [gallows, far-watch, gravel-north] }
  far-watch: { zone: rim, at: [-2.2, 0.7], adjacent: [gravel-deep, ash-reach] }
  gravel-north: { zone: rim, at: [-1.2, 1.8], tags: [gravel-belt], adjacent: [west-gap, gravel-deep, gravel-south] }
  gravel-deep: { zone: rim, at: [-2.2, 1.8], tags: [gravel-belt], adjacent: [quarry, cinderfall] }
  gravel-south: { zone: rim, at: [-1.2, 2.9], tags: [gravel-belt], adjacent: [dry-fork, quarry, the-mast] }
  quarry: { zone: rim, at: [-2.2, 2.9], planet: true, tags: [gravel-belt], adjacent: [the-mast, boneyard] }
  the-mast: { zone: rim, at: [-1.7, 3.9], contact: static-jo }
  ash-reach: { zone: rim, at: [-3.2, 0.8], tags: [reaver-space], adjacent: [cinderfall] }
  cinderfall: { zone: rim, at: [-3.3, 1.8], planet: true, tags: [reaver-space], adjacent: [boneyard] }
  boneyard: { zone: rim, at: [-3.2, 2.8], tags: [reaver-space] }

contacts:
  roon:
    name: Sabet Roon
    buys: { cargo: 200, contraband: 350 }
    sells: { cargo: 300 }
    text: Shipping jobs pay $500 more. Smuggling jobs pay $500 more.
    abilities:
      - { rule: FF-BLU-16, modify: { rule: shipping-bonus, by: 500 } }
      - { rule: FF-BLU-16, modify: { rule: smuggling-bonus, by: 500 } }
  static-jo:
    text: Hand limit +2.
    abilities:
      - { rule: FF-BLU-20, modify: { rule: hand-limit, by: 2 } }

setups:
  full-tanks:
    flavor: It is a long way to the Rim, and you sold the spares to get there.
    text: Start with 10 fuel. Start with 0 parts.
    abilities:
      - modify: { rule: starting-fuel, to: 10 }
      - modify: { rule: starting-parts, to: 0 }

decks:
  rim-nav: { empty: reshuffle }
  roon: { name: Sabet Roon, empty: nothing, hand: hand }
  static-jo: { empty: nothing, hand: hand }

cards:
  # Border Nav: 10 cards in the place of 10
  cutter-card: null
  reaver-bait: null
  reavers-on-the-hunt: null
  border-cutter:
    name: A Cutter
    deck: border-nav
    text: Bring a Cutter to you.
    effect: [bring-cutter]
    reshuffle: true
  blood-in-the-water:
    name: Blood in the Water
    deck: border-nav
    text: Move a Cutter to any shipless Border or Rim sector.
    effect: [move-cutter]
    outcome: keep-flying
  reavers-prowl:
    deck: border-nav
    count: 8
    text: Your neighbour moves a Cutter 1 Border or Rim sector.
    effect: [patrol-cutter]
    outcome: keep-flying

  # Rim Nav: 30 cards. Kalidasa has `rim-cutter` too, so the two packs together have only one.
  rim-cutter:
    name: A Cutter
    deck: rim-nav
    text: Bring a Cutter to you.
    effect: [bring-cutter]
    reshuffle: true
  edge-of-the-chart:
    name: Edge of the Chart
    deck: rim-nav
    count: 13
    flavor: The map just stops.
    outcome: keep-flying
  war-drums:
    deck: rim-nav
    count: 6
    text: Your neighbour moves a Cutter 1 Border or Rim sector.
    effect: [patrol-cutter]
    outcome: keep-flying
  leaky-core:
    deck: rim-nav
    count: 3
    options:
      seal-it: { cost: { parts: 1 }, outcome: keep-flying }
      leave-a-trail: { text: Place 1 Reaver alert on your sector., effect: [{ reaver-alert: 1 }], outcome: keep-flying }
  gutted-hauler:
    deck: rim-nav
    count: 3
    options:
      pick-it-over:
        salvage: true
        test:
          skill: tech
          results:
            - { text: Kill 1 crew., effect: [{ kill: 1 }], outcome: full-stop }
            - { from: 5, text: Gain 3 cargo., effect: [{ gain-cargo: 3 }], outcome: full-stop }
      fly-on: { outcome: keep-flying }
  gravel-storm:
    deck: rim-nav
    count: 2
    options:
      ride-it: { needs: { professions: [pilot] }, outcome: keep-flying }
      sit-it-out: { outcome: full-stop }
  ice-miners:
    deck: rim-nav
    count: 2
    options:
      barter: { cost: { cargo: 1 }, text: Gain 4 fuel., effect: [{ gain-fuel: 4 }], outcome: full-stop }
      fly-on: { outcome: keep-flying }

  # Tallow
  long-ear:
    deck: tallow
    type: upgrade
    price: 400
    text: You can scan adjacent sectors.
    abilities:
      - { rule: FF-BLU-15, modify: { rule: scanner, to: true } }

  # Sabet Roon's jobs
  belt-ore:
    deck: roon
    type: job
    kinds: [shipping]
    site: gravel-belt
    drop-off: kiln
    load: { cargo: 3 }
    needs: { tech: 3 }
    pay: 2200
  fine-linen:
    { deck: roon, type: job, kinds: [shipping], site: roons-landing, drop-off: highmark, load: { cargo: 2 }, pay: 1100 }
  uncut-stones:
    deck: roon
    type: job
    kinds: [smuggling]
    site: gravel-belt
    drop-off: brine-dock
    load: { contraband: 2 }
    misbehave: 1
    needs: { negotiate: 3 }
    pay: 2300
    bonus: { profession: grifter, pay: 300 }
  relief-shift:
    { deck: roon, type: job, kinds: [transport], site: tallow, drop-off: quarry, load: { passengers: 3 }, pay: 1100 }
  black-box:
    deck: roon
    type: job
    kinds: [salvage]
    site: cinderfall
    test: { skill: tech, results: [{ outcome: botched }, { from: 6, outcome: proceed }] }
    pay: 3000

  # Static Jo's challenges
  make-it-loud: { deck: static-jo, type: challenge, legal: false, misbehave: 1, pay: 1000 }
  wear-a-wire: { name: Wear a Wire, deck: static-jo, type: challenge, legal: false, needs: { tech: 3 }, pay: 700 }
  get-the-interview:
    name: Get the Interview
    deck: static-jo
    type: challenge
    legal: true
    test: { skill: negotiate, results: [{ outcome: botched }, { from: 7, outcome: proceed }] }
    pay: 600
  plant-a-repeater:
    name: Plant a Repeater
    deck: static-jo
    type: challenge
    legal: true
    needs: { tech: 1 }
    pay: 300
    text: Gain 1 part.
    effect: [{ gain-parts: 1 }]
