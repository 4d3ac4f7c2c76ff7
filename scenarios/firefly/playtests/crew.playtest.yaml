# Crew, their gear, their moods and their deaths.
format: 1
scenario: ./bench.scenario.yaml
playtests:
  - name: A ship takes 6 crew with its leader
    covers: [FF-CREW-1, FF-RULING-2]
    steps:
      - set: { red.crew: [extra, extra-2, extra-3, extra-4], decks.tallow: [brawler, wrench] }
      - buy
      - draw
      - take: brawler
      - { refuse: { take: wrench }, because: FF-CREW-1 }
      - dismiss: extra-2
      - take: wrench
      - expect: { red.crew: [captain, extra, extra-3, extra-4, brawler, wrench] }

  - name: Crew are dismissed free, at a planet, and never the leader
    covers: [FF-CREW-2]
    steps:
      - set: { red.crew: [brawler, wrench], red.gear: [gun], red.carried: [none, gun] }
      - refuse: { dismiss: captain }
      - dismiss: brawler
      - expect: { red.crew: [captain, wrench], discards.tallow: [brawler], red.spare-gear: [gun], actions: 2 }
      - burn: dust-road
      - { refuse: { dismiss: wrench }, because: FF-CREW-2 }
      - burn: gallows
      - dismiss: wrench

  - name: Nobody is dismissed to dodge a kill
    covers: [FF-CREW-2]
    steps:
      - set: { red.at: dust-road, red.crew: [brawler], decks.border-nav: [sniper] }
      - burn: tallow
      - expect: { question: kill }
      - refuse: { dismiss: brawler }

  - name: Each crew carries one gear, and spare gear does nothing
    covers: [FF-CREW-3]
    with: { cards: { gun: { abilities: [{ modify: { rule: range-bonus, by: 1 } }] } } }
    steps:
      - set: { red.gear: [knife, gun] }
      - expect: { red.fight: 1, red.keywords: [], red.spare-gear: [gun], red.range: 5 }
      - equip: { crew: captain, gear: gun }
      - expect: { red.fight: 2, red.keywords: [firearm], red.spare-gear: [knife], red.range: 6 }
      - set: { red.crew: [extra] }
      - equip: { crew: extra, gear: gun }
      - expect: { red.carried: [none, gun], red.fight: 2 }
      - equip: { crew: captain, gear: knife }
      - expect: { red.fight: 3 }
      - unequip: extra
      - expect: { red.fight: 1, red.gear: [knife, gun], actions: 2 }

  - name: A second disgruntled token discards a crew, who can be hired again at once
    covers: [FF-CREW-4]
    steps:
      - set: { red.crew: [brawler], decks.border-nav: [sulk, sulk] }
      - burn: dust-road
      - choose: brawler
      - expect: { red.disgruntled: [brawler] }
      - burn: tallow
      - choose: brawler
      - expect: { red.crew: [captain], discards.tallow: [brawler] }
      - stop
      - buy
      - consider: brawler
      - take: brawler
      - expect: { red.crew: [captain, brawler], red.disgruntled: [] }

  - name: A leader's second token discards the rest of the crew
    covers: [FF-CREW-5]
    steps:
      - set: { red.crew: [brawler, wrench], red.disgruntled: [captain], decks.border-nav: [sulk] }
      - burn: dust-road
      - choose: captain
      - expect: { red.crew: [captain], red.disgruntled: [], discards.tallow.size: 2, removed: [] }

  - name: A rival's disgruntled crew is hired away, with the price going to the bank
    covers: [FF-CREW-6, FF-RULING-14]
    steps:
      - set: { blue.crew: [brawler, wrench], blue.disgruntled: [skipper, brawler], blue.gear: [knife, gun] }
      - { refuse: &poach { poach: { from: blue, crew: brawler } }, because: FF-CREW-6 }
      - set: { blue.at: tallow }
      - { refuse: { poach: { from: blue, crew: wrench } }, because: FF-CREW-6 }
      - { refuse: { poach: { from: blue, crew: skipper } }, because: FF-RULING-14 }
      - *poach
      - expect: { red.crew: [captain, brawler], red.disgruntled: [], red.money: 2700, red.gear: [], actions: 2 }
      - expect: { blue.crew: [skipper, wrench], blue.money: 3000, blue.spare-gear: [gun] }

  - name: Poaching needs a stopped ship, the money and a berth
    covers: [FF-CREW-1, FF-CREW-6]
    steps:
      - set: { blue.at: dust-road, blue.crew: [brawler], blue.disgruntled: [brawler] }
      - burn: dust-road
      - { refuse: *poach, because: FF-CREW-6 }
      - stop
      - set: { red.money: 299 }
      - { refuse: *poach, because: FF-CREW-6 }
      - set: { red.money: 300, red.crew: [extra, extra-2, extra-3, extra-4, extra-5] }
      - { refuse: *poach, because: FF-CREW-1 }

  - name: The owner picks who is killed, the victim is removed, and the gear stays
    covers: [FF-CREW-7, FF-RULING-13]
    steps:
      - set: { red.crew: [brawler, wrench], red.gear: [gun], red.carried: [none, gun], decks.border-nav: [sniper] }
      - set: { dice: [6] }
      - burn: dust-road
      - expect: { deciding: [red] }
      - choose: brawler
      - expect:
          { red.crew: [captain, wrench], removed: [brawler], discards.tallow: [], red.spare-gear: [gun], dice: [6] }

  - name: A medic rolls once for each victim, even as one of them
    covers: [FF-CREW-8]
    with: { cards: { sniper: { effect: [{ kill: 2 }] } } }
    steps:
      - set: { red.crew: [sawbones, brawler, wrench], decks.border-nav: [sniper], dice: [4, 5] }
      - burn: dust-road
      - choose: sawbones
      - choose: brawler
      - expect: { red.crew: [captain, brawler, wrench], removed: [sawbones], dice: [] }

  - name: Two medics give no second roll
    covers: [FF-CREW-8]
    with: { cards: { extra: { professions: [medic] } } }
    steps:
      - set: { red.crew: [sawbones, extra], decks.border-nav: [sniper], dice: [1, 6] }
      - burn: dust-road
      - choose: extra
      - expect: { removed: [extra], dice: [6] }

  - name: One whom the medic saves returns to the ship for the rest of the job
    covers: [FF-CREW-8, FF-WORK-4]
    steps:
      - set: { red.crew: [sawbones, brawler], red.hand: [heist], decks.misbehave: [shot, scuffle], dice: [5, 3] }
      - work: heist
      - choose: brawler
      - expect: { roll-total: 3, red.active-jobs: [heist], red.crew.size: 3, red.aboard: [] }

  - name: A killed leader returns to the ship, disgruntled
    covers: [FF-CREW-9]
    steps:
      - set: { red.crew: [extra], red.hand: [heist], decks.misbehave: [shot, fork] }
      - work: heist
      - choose: captain
      - expect: { red.crew: [captain, extra], red.disgruntled: [captain], red.aboard: [captain], removed: [] }

  - name: A leader whom the medic saves is not disgruntled
    covers: [FF-RULING-13]
    steps:
      - set: { red.crew: [sawbones], decks.border-nav: [sniper], dice: [5] }
      - burn: dust-road
      - choose: captain
      - expect: { red.disgruntled: [] }

  - name: "Worked case 6: a disgruntled leader is killed, the medic rolls 4, and only the leader remains"
    covers: [FF-CREW-5, FF-CREW-8, FF-CREW-9, FF-RULING-13]
    steps:
      - set: { red.crew: [sawbones, extra], red.disgruntled: [captain], decks.border-nav: [sniper], dice: [4] }
      - burn: dust-road
      - choose: captain
      - expect: { red.crew: [captain], red.disgruntled: [], dice: [] }
