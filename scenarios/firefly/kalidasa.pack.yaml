# Kalidasa: the eastern Rim, the Corvette and Alliance alert tokens. The map and every card here are our own stand-ins.
format: 1
game: firefly
name: Kalidasa

rules:
  corvette: true
  late-reshuffle: true

elsewhere:
  roons-landing: orrery:firefly/blue-sun
  quarry: orrery:firefly/blue-sun
  the-mast: orrery:firefly/blue-sun

sectors:
  pells-seat: { name: Pell's Seat, zone: rim, at: [6.2, 0.9], contact: pell, adjacent: [narrows, harvest, far-relay] }
  harvest: { zone: rim, at: [6.2, 2], planet: true, adjacent: [kiln, night-market, far-relay] }
  night-market: { zone: rim, at: [6.1, 3.1], contact: ash-and-ember, adjacent: [homestead] }
  far-relay: { zone: rim, at: [7.1, 1.4], tags: [relay] }

contacts:
  pell:
    name: Magistrate Pell
    buys: { cargo: 200, contraband: 350 }
    text: You may have 1 more active job.
    abilities:
      - { rule: FF-KAL-15, modify: { rule: active-job-limit, by: 1 } }
  ash-and-ember:
    name: Ash & Ember
    buys: { cargo: 200, contraband: 350 }
    sells: { contraband: 400 }
    text: Transport jobs pay $500 more.
    abilities:
      - { rule: FF-KAL-16, modify: { rule: transport-bonus, by: 500 } }

setups:
  old-money:
    flavor: An aunt has died, and thought better of you than you deserved.
    text: Start with $5000.
    abilities:
      - modify: { rule: starting-money, to: 5000 }

decks:
  rim-nav: { empty: reshuffle }
  pell: { name: Magistrate Pell, empty: nothing, hand: hand }
  ash-and-ember: { name: Ash & Ember, empty: nothing, hand: hand }

cards:
  # Alliance Nav: 20 more cards
  swept-lane: { deck: alliance-nav, count: 11, flavor: Somebody has been through with a broom., outcome: keep-flying }
  corvette-sweep:
    deck: alliance-nav
    count: 4
    text: Your neighbour moves the Corvette 1 or 2 sectors.
    effect: [patrol-corvette]
    outcome: keep-flying
  transponder-ping:
    deck: alliance-nav
    count: 5
    options:
      spoof-it: { needs: { tech: 3 }, outcome: keep-flying }
      ignore-it: { text: Place 1 Alliance alert on your sector., effect: [{ alliance-alert: 1 }], outcome: keep-flying }
      answer-it: { outcome: full-stop }

  # Border Nav: 20 more cards
  back-road: { deck: border-nav, count: 11, flavor: Longer and quieter., outcome: keep-flying }
  corvette-sighted:
    deck: border-nav
    count: 4
    text: Your neighbour moves the Corvette 1 or 2 sectors.
    effect: [patrol-corvette]
    outcome: keep-flying
  informer:
    deck: border-nav
    count: 5
    options:
      buy-silence: { cost: { money: 100 }, outcome: keep-flying }
      let-him-talk:
        { text: Place 1 Alliance alert on your sector., effect: [{ alliance-alert: 1 }], outcome: keep-flying }

  # Rim Nav: 31 cards. Blue Sun has `rim-cutter` too, so the two packs together have only one, and 60 cards.
  rim-cutter:
    name: A Cutter
    deck: rim-nav
    text: Bring a Cutter to you.
    effect: [bring-cutter]
    reshuffle: true
  empty-quarter: { deck: rim-nav, count: 15, flavor: Not even static., outcome: keep-flying }
  corvette-on-the-prowl:
    name: Corvette on the Prowl
    deck: rim-nav
    count: 5
    text: Your neighbour moves the Corvette 1 or 2 sectors.
    effect: [patrol-corvette]
    outcome: keep-flying
  run-to-ground:
    name: Run to Ground
    deck: rim-nav
    text: Bring the Corvette to you.
    effect: [bring-corvette]
    outcome: keep-flying
  listening-post:
    deck: rim-nav
    count: 4
    text: Place 2 Alliance alerts on your sector.
    effect: [{ alliance-alert: 2 }]
    outcome: keep-flying
  mined-wreck:
    deck: rim-nav
    count: 3
    options:
      go-in:
        salvage: true
        test:
          skill: tech
          results:
            - test:
                skill: fight
                results:
                  - { text: Kill 1 crew., effect: [{ kill: 1 }], outcome: evade }
                  - { from: 6, outcome: full-stop }
            - { from: 6, text: Gain 2 contraband., effect: [{ gain-contraband: 2 }], outcome: full-stop }
      fly-on: { outcome: keep-flying }
  grain-barge:
    deck: rim-nav
    count: 2
    options:
      buy-a-lot: { cost: { money: 200 }, text: Gain 2 cargo., effect: [{ gain-cargo: 2 }], outcome: full-stop }
      fly-on: { outcome: keep-flying }

  # Jobs for the base game's contacts
  tithe-barley:
    { deck: olane, type: job, kinds: [shipping], site: harvest, drop-off: highmark, load: { cargo: 3 }, pay: 1000 }
  harvest-hands:
    deck: teague
    type: job
    kinds: [transport]
    site: pennywell
    drop-off: harvest
    load: { passengers: 3 }
    pay: 1200

  # Magistrate Pell's jobs
  court-records:
    deck: pell
    type: job
    kinds: [shipping]
    site: pells-seat
    drop-off: lantern
    load: { cargo: 1 }
    pay: 900
    opportunity: { site: verity, needs: { negotiate: 2 }, pay: 500 }
  bonded-labour:
    deck: pell
    type: job
    kinds: [transport]
    immoral: true
    site: mule-creek
    drop-off: harvest
    load: { passengers: 4 }
    needs: { fight: 3 }
    pay: 1900
  relay-service:
    deck: pell
    type: job
    kinds: [salvage]
    site: far-relay
    test:
      skill: tech
      results:
        - test: { skill: negotiate, results: [{ outcome: botched }, { from: 7, outcome: proceed }] }
        - { from: 7, outcome: proceed }
    pay: 1200
  break-the-strike:
    name: Break the Strike
    deck: pell
    type: job
    kinds: [crime]
    immoral: true
    site: kiln
    needs: { fight: 3 }
    misbehave: 2
    pay: 2600

  # These seven are bound for Blue Sun, and stay in the box without it.
  seed-loan:
    deck: pell
    type: job
    kinds: [shipping]
    site: harvest
    drop-off: quarry
    load: { cargo: 3 }
    pay: 1700
  estate-wine:
    deck: pell
    type: job
    kinds: [shipping]
    site: pells-seat
    drop-off: roons-landing
    load: { cargo: 2 }
    needs: { negotiate: 3 }
    pay: 2700
  dressed-stone:
    {
      deck: pell,
      type: job,
      kinds: [shipping],
      site: quarry,
      drop-off: pells-seat,
      load: { cargo: 4 },
      needs: { tech: 3 },
      pay: 3100,
    }
  exiled-nephew:
    deck: pell
    type: job
    kinds: [transport]
    site: pells-seat
    drop-off: the-mast
    load: { passengers: 1 }
    pay: 1600
  bailiffs:
    deck: pell
    type: job
    kinds: [transport]
    immoral: true
    site: verity
    drop-off: quarry
    load: { passengers: 3 }
    needs: { fight: 3 }
    pay: 2700
  hush-money:
    deck: pell
    type: job
    kinds: [smuggling]
    site: kiln
    drop-off: the-mast
    load: { contraband: 1 }
    misbehave: 1
    needs: { negotiate: 3 }
    pay: 3200
  burn-the-ledger:
    {
      name: Burn the Ledger,
      deck: pell,
      type: job,
      kinds: [crime],
      site: roons-landing,
      misbehave: 2,
      needs: { tech: 3 },
      pay: 2900,
    }

  # Ash & Ember's jobs
  hot-goods:
    deck: ash-and-ember
    type: job
    kinds: [smuggling]
    site: night-market
    drop-off: brine-dock
    load: { contraband: 2 }
    misbehave: 1
    needs: { fight: 2, tech: 2 }
    pay: 2200
    opportunity:
      site: mule-creek
      misbehave: 1
      pay: 400
      text: Gain 1 contraband.
      effect: [{ gain-contraband: 1 }]
  crates-and-cousins:
    name: Crates and Cousins
    deck: ash-and-ember
    type: job
    kinds: [shipping, transport]
    site: harvest
    drop-off: ferry-point
    load: { cargo: 2, passengers: 1 }
    pay: 1000
  new-names:
    deck: ash-and-ember
    type: job
    kinds: [transport]
    site: sorrel
    drop-off: night-market
    load: { fugitives: 2 }
    misbehave: 1
    needs: { negotiate: 3 }
    pay: 2300
  strip-the-customs-boat:
    name: Strip the Customs Boat
    deck: ash-and-ember
    type: job
    kinds: [crime, salvage]
    site: narrows
    misbehave: 2
    needs: { tech: 3 }
    pay: 2500
