# Kalidasa's set-up, contacts and jobs.
format: 1
scenario: ./kalidasa.scenario.yaml
playtests:
  - name: Old Money is a Set Up card for any story
    covers: [FF-KAL-1]
    with: { setup: old-money, story: three-dry-wells }
    steps:
      - expect: { red.money: 5000, blue.money: 5000, story: three-dry-wells }

  - name: The pack's jobs are shuffled in, but for the seven bound for Blue Sun
    covers: [FF-KAL-2]
    steps:
      - expect: { decks.pell.size: 4, decks.ash-and-ember.size: 4, decks.olane.size: 8, decks.teague.size: 8 }

  - name: Relay Service can be talked through after a failed repair
    covers: [FF-KAL-12]
    steps:
      - set: { red.at: far-relay, red.hand: [relay-service], dice: [5, 4, 5, 5] }
      - work: relay-service
      - expect: { red.active-jobs: [relay-service] }
      - set: { turn: red }
      - work: relay-service
      - expect: { red.money: 4200, dice: [] }

  - name: A bonus opportunity pays once, between start and completion, with no cut
    covers: [FF-KAL-13]
    steps:
      - set: { red.crew: [wren], red.hand: [court-records], red.at: verity }
      - { refuse: { opportunity: court-records }, because: FF-KAL-13 }
      - set: { red.at: pells-seat }
      - work: court-records
      - set: { turn: red }
      - { refuse: { opportunity: court-records }, because: FF-KAL-13 }
      - set: { red.at: verity }
      - opportunity: court-records
      - expect: { red.money: 3500, question: turn, red.disgruntled: [], red.active-jobs: [court-records] }
      - set: { turn: red }
      - { refuse: { opportunity: court-records }, because: FF-KAL-13 }

  - name: An opportunity is gone once its job is complete
    covers: [FF-KAL-13]
    steps:
      - set: { red.active-jobs: [court-records], red.loaded-jobs: [court-records], red.cargo: 1, red.at: lantern }
      - work: court-records
      - set: { turn: red, red.at: verity }
      - { refuse: { opportunity: court-records }, because: FF-KAL-13 }

  - name: The opportunity of Hot Goods has a Misbehave card, and can be tried again after a botch
    covers: [FF-KAL-13]
    steps:
      - set: { red.active-jobs: [hot-goods], red.at: mule-creek, decks.misbehave: [inside-man, unguarded-till] }
      - opportunity: hot-goods
      - choose: walk-away
      - expect: { red.money: 3000, red.opportunities-paid: [] }
      - set: { turn: red }
      - opportunity: hot-goods
      - choose: leave-it
      - expect: { red.money: 3400, red.contraband: 1, red.opportunities-paid: [hot-goods] }

  - name: A job that lists Salvage Op counts as one on completion
    covers: [FF-KAL-14]
    with:
      rules: { crime-bonus: 10, salvage-bonus: 1 }
      cards: { strip-the-customs-boat: { needs: null, pay: 2200 } }
    steps:
      - set: { red.upgrades: [cargo-sling], red.gear: [tool-belt], red.at: narrows, red.hand: [strip-the-customs-boat] }
      - set: { decks.misbehave: [unguarded-till, unguarded-till] }
      - work: strip-the-customs-boat
      - choose: leave-it
      - expect: { red.parts: 2 }
      - choose: leave-it
      - expect: { red.parts: 3, red.money: 5211 }

  - name: Solid with Magistrate Pell, a fourth job can be active
    covers: [FF-KAL-15]
    steps:
      - set: { red.active-jobs: [seed-corn, ration-run, tax-men], red.hand: [card-sharps, empty-the-vault] }
      - { refuse: { work: card-sharps }, because: FF-DEAL-2 }
      - set: { red.solid: [pell] }
      - work: card-sharps
      - expect: { red.active-jobs.size: 4, question: turn }
      - set: { turn: red }
      - { refuse: { work: empty-the-vault }, because: FF-DEAL-2 }

  - name: Losing Pell's favour with four active jobs discards one of your choice
    covers: [FF-KAL-15]
    with: { cards: { back-road: { effect: [{ lose-solid: { with: pell } }] } } }
    steps:
      - set: { red.solid: [pell], red.active-jobs: [seed-corn, ration-run, tax-men, card-sharps] }
      - set: { decks.border-nav: [back-road] }
      - burn: north-drift
      - expect: { question: discard-job }
      - choose: ration-run
      - expect: { red.active-jobs: [seed-corn, tax-men, card-sharps], discards.olane: [ration-run] }

  - name: A warrant on Pell's own fourth job costs only that job
    covers: [FF-KAL-15]
    steps:
      - set: { red.solid: [pell], red.active-jobs: [seed-corn, ration-run, tax-men, break-the-strike], red.at: kiln }
      - set: { red.crew: [big-anders, hired-gun], decks.misbehave: [tripped-alarm], dice: [1] }
      - work: break-the-strike
      - choose: cut-the-wire
      - expect: { red.solid: [], red.active-jobs: [seed-corn, ration-run, tax-men], question: turn }

  - name: Solid with Ash & Ember, Transport pays $500 more, and Shipping does not
    covers: [FF-KAL-16]
    steps:
      - set: { red.solid: [ash-and-ember], red.money: 0, red.cargo: 2, red.passengers: 2, red.at: sorrel }
      - set: { red.active-jobs: [seed-corn, card-sharps], red.loaded-jobs: [seed-corn, card-sharps] }
      - work: seed-corn
      - expect: { red.money: 1300 }
      - set: { turn: red, red.money: 0, red.at: ferry-point }
      - work: card-sharps
      - expect: { red.money: 2100 }

  - name: Ash & Ember sell contraband at $400 to those who are solid
    covers: [FF-KAL-16]
    steps:
      - set: { red.at: night-market }
      - deal
      - { refuse: { stock: { contraband: 1 } }, because: FF-DEAL-3 }
      - set: { red.solid: [ash-and-ember] }
      - { refuse: { stock: { cargo: 1 } }, because: FF-DEAL-3 }
      - stock: { contraband: 3 }
      - expect: { red.contraband: 3, red.money: 1800 }
