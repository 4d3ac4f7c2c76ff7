# Without its pack, each rule is off.
format: 1
scenario: ./pirates.scenario.yaml
playtests:
  - name: The base game has no bounties, piracy, Alerts, Corvette or havens
    with: &base { packs: [] }
    steps:
      - expect: { bounties: [], alert: none, corvette: none, cutters: [long-dark], red.haven: none, question: turn }
      - expect: { decks.arkin.size: 7, decks.misbehave.size: 14, reaver-alerts.long-dark: 0 }
      - set: { red.hand: [card-sharps] }
      - { refuse: { raid: { job: card-sharps, target: blue } }, because: FF-PBH-3 }

  - name: Without Crime & Punishment, a job goes on with everyone back aboard
    covers: [FF-CAP-4]
    with: *base
    steps:
      - set: { red.at: brine-dock, red.hand: [ledger-job], decks.misbehave: [twisted-ankle] }
      - work: ledger-job
      - choose: limp-home
      - expect: { red.active-jobs: [], red.money: 5000 }

  - name: Without Blue Sun, there are no gifts and no scans, and no mosey into the Cutter
    covers: [FF-BLU-5, FF-BLU-10, FF-BLU-15]
    with: *base
    steps:
      - { refuse: { give: { to: green, money: 100 } }, because: FF-TURN-4 }
      - set: { reaver-alerts: [dust-road], cutters: [north-drift] }
      - { refuse: { scan: dust-road }, because: FF-BLU-15 }
      - { refuse: { mosey: north-drift }, because: FF-NPC-9 }

  - name: Without Blue Sun, the Cutter leaves no token
    covers: [FF-BLU-11]
    with: *base
    steps:
      - set: { decks.border-nav: [reavers-on-the-hunt] }
      - burn: north-drift
      - choose: narrows
      - expect: { cutters: [narrows], reaver-alerts: [] }

  - name: Without a map pack, a reshuffle card that is set aside stays in the discards
    covers: [FF-BLU-6]
    with: *base
    steps:
      - set: { red.upgrades: [chart-table], decks.border-nav: [cutter-card, open-black], discards.border-nav: [] }
      - burn: north-drift
      - use: chart-table
      - stop
      - expect: { discards.border-nav: [open-black, cutter-card] }

  - name: Without Kalidasa, Alliance tokens outside Alliance space bring nobody
    covers: [FF-KAL-10]
    with: { packs: [orrery:firefly/blue-sun], rules: { havens: false } }
    steps:
      - set: { alliance-alerts: [north-drift], red.warrants: 1, dice: [1] }
      - mosey: north-drift
      - expect: { corvette: none, cruiser: highmark, red.warrants: 1, alliance-alerts: [] }
