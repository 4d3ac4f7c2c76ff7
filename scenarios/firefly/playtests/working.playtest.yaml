# The Work action: jobs, needs and Misbehave cards.
format: 1
scenario: ./bench.scenario.yaml
playtests:
  - name: One Work advances one job, at its target
    covers: [FF-WORK-1]
    steps:
      - set: { red.hand: [caper, errand], red.at: sorrel }
      - { refuse: { work: caper }, because: FF-WORK-1 }
      - set: { red.at: tallow }
      - { refuse: { work: heist }, because: FF-WORK-1 }
      - work: caper
      - expect: { red.money: 4000, red.hand: [errand], actions: 1 }
      - { refuse: { work: errand }, because: FF-TURN-1 }

  - name: A delivery takes a Work at each end, and is active between them
    covers: [FF-WORK-1, FF-WORK-2, FF-WORK-6]
    steps:
      - set: { red.hand: [haul] }
      - work: haul
      - expect:
          {
            red.cargo: 2,
            red.hand: [],
            red.active-jobs: [haul],
            red.loaded-jobs: [haul],
            red.money: 3000,
            cards-drawn: [],
          }
      - mosey: dust-road
      - expect: { red.active-jobs: [haul] }
      - end-turn
      - end-turn
      - work: haul
      - expect: { red.cargo: 0, red.active-jobs: [], red.money: 4000 }

  - name: Transport carries passengers legally, and fugitives illegally
    covers: [FF-WORK-2]
    with:
      cards:
        fare: &fare
          deck: teague
          type: job
          kinds: [transport]
          site: tallow
          drop-off: sorrel
          load: { passengers: 2 }
        getaway: { <<: *fare, load: { fugitives: 1 }, misbehave: 1 }
    steps:
      - set: { red.hand: [fare, getaway] }
      - work: fare
      - expect: { red.passengers: 2, red.outlaw: false, cards-drawn: [] }
      - set: { turn: red }
      - work: getaway
      - expect: { red.fugitives: 1, red.outlaw: true, cards-drawn: [pass] }

  - name: A crime can have a second site
    covers: [FF-WORK-2]
    with: { cards: { caper: { drop-off: dust-road } } }
    steps:
      - set: { red.hand: [caper] }
      - work: caper
      - expect: { red.active-jobs: [caper], red.money: 3000 }
      - set: { turn: red, red.at: dust-road }
      - work: caper
      - expect: { red.money: 4000 }

  - name: Gear is fixed for the attempt
    covers: [FF-WORK-3]
    steps:
      - set: { red.hand: [caper], red.gear: [knife, gun], decks.misbehave: [fork] }
      - work: caper
      - { refuse: &arm { equip: { crew: captain, gear: gun } }, because: FF-WORK-3 }
      - { refuse: { unequip: captain }, because: FF-WORK-3 }
      - choose: quit
      - *arm

  - name: Crew left aboard add nothing, nor does their gear, and they cannot be killed
    covers: [FF-WORK-4]
    steps:
      - set: { red.crew: [brawler, sawbones, extra], red.gear: [gun], red.carried: [none, gun], red.hand: [heist] }
      - set: { decks.misbehave: [shot, scuffle], dice: [4, 6] }
      - leave: brawler
      - leave: sawbones
      - work: heist
      - { refuse: { choose: brawler }, because: FF-CREW-7 }
      - choose: extra
      - expect: { removed: [extra], roll-total: 4, dice: [6], red.active-jobs: [heist], red.aboard: [], red.fight: 4 }

  - name: Somebody must go, and those left aboard meet no needs
    covers: [FF-WORK-4]
    with:
      { cards: { errand: { needs: { fight: 1 } }, extra: { abilities: [{ modify: { rule: fight-bonus, by: 1 } }] } } }
    steps:
      - set: { red.crew: [brawler, extra], red.hand: [errand] }
      - leave: brawler
      - leave: extra
      - { refuse: { work: errand }, because: FF-WORK-5 }
      - leave: captain
      - { refuse: { work: errand }, because: FF-WORK-4 }
      - bring: extra
      - work: errand

  - name: The abilities of crew left aboard do not change the count of Misbehave cards
    covers: [FF-WORK-4]
    with: { cards: { extra: { abilities: [{ modify: { rule: misbehave-bonus, by: -1 } }] } } }
    steps:
      - set: { red.crew: [extra], red.hand: [heist], decks.misbehave: [pass, fumble, pass] }
      - leave: extra
      - work: heist
      - expect: { cards-drawn: [pass, fumble] }
      - set: { turn: red }
      - work: heist
      - expect: { cards-drawn: [pass], question: cuts }

  - name: Unmet needs block a job, at the pick-up and at the drop-off
    covers: [FF-WORK-5, FF-WORK-6]
    with: { cards: { haul: { needs: { tech: 2, keywords: [firearm] } } } }
    steps:
      - set: { red.hand: [haul], red.crew: [wrench] }
      - { refuse: { work: haul }, because: FF-WORK-5 }
      - set: { red.crew: [], red.gear: [gun] }
      - { refuse: { work: haul }, because: FF-WORK-5 }
      - expect: { red.hand: [haul], red.active-jobs: [], actions: 2 }
      - set: { red.crew: [wrench] }
      - work: haul
      - set: { turn: red, red.at: dust-road, red.crew: [] }
      - { refuse: { work: haul }, because: FF-WORK-5 }

  - name: A job may have a test instead of needs
    covers: [FF-WORK-5]
    with:
      { cards: { errand: { test: { skill: tech, results: [{ outcome: botched }, { from: 4, outcome: proceed }] } } } }
    steps:
      - set: { red.hand: [errand], dice: [3, 4] }
      - work: errand
      - expect: { red.active-jobs: [errand], red.money: 3000 }
      - set: { turn: red }
      - work: errand
      - expect: { red.active-jobs: [], red.money: 4000 }

  - name: A lost load cannot be picked up again
    covers: [FF-WORK-7]
    steps:
      - set: { red.hand: [haul] }
      - work: haul
      - dump: { cargo: 2 }
      - set: { turn: red }
      - { refuse: { work: haul }, because: FF-WORK-7 }

  - name: A short load cannot be delivered, and any like tokens make it up
    covers: [FF-RULING-12]
    steps:
      - set: { red.at: dust-road, red.active-jobs: [haul], red.loaded-jobs: [haul], red.cargo: 1, red.contraband: 1 }
      - { refuse: { work: haul }, because: FF-RULING-12 }
      - set: { red.cargo: 3 }
      - work: haul
      - expect: { red.cargo: 1, red.money: 4000 }

  - name: A pick-up must fit whole
    covers: [FF-RULING-3]
    steps:
      - set: { red.hand: [haul], red.passengers: 7 }
      - { refuse: { work: haul }, because: FF-RULING-3 }
      - dump: { fuel: 2 }
      - work: haul
      - expect: { red.cargo: 2, red.free-space: 0 }

  - name: A pick-up waits if the attempt itself fills the hold
    covers: [FF-RULING-3]
    with: { cards: { pass: { effect: [{ gain-cargo: 4 }] } } }
    steps:
      - set: { red.hand: [moonshine] }
      - work: moonshine
      - expect: { red.contraband: 0, red.active-jobs: [moonshine], red.loaded-jobs: [] }

  - name: Misbehave cards come one at a time, before the job's instructions, with no quitting
    covers: [FF-WORK-2, FF-WORK-8]
    steps:
      - set: { red.hand: [moonshine], decks.misbehave: [fork, fork, fumble] }
      - work: moonshine
      - expect: { cards-drawn: [fork], misbehave-passed: 0 }
      - choose: pay
      - expect: { misbehave-passed: 1, discards.misbehave: [fork], red.contraband: 0 }
      - { refuse: decline, because: FF-WORK-9 }
      - refuse: end-turn
      - choose: pay
      - expect: { red.contraband: 2, discards.misbehave: [fork, fork], decks.misbehave: [fumble] }

  - name: A retry restarts the count, and a drop-off has no Misbehave cards
    covers: [FF-RULING-12]
    steps:
      - set: { red.hand: [moonshine], decks.misbehave: [pass, fumble, pass, pass, fumble] }
      - work: moonshine
      - set: { turn: red }
      - work: moonshine
      - expect: { cards-drawn: [pass, pass] }
      - set: { turn: red, red.at: dust-road }
      - work: moonshine
      - expect: { cards-drawn: [], red.money: 4000 }

  - name: An empty Misbehave deck is refilled from its discards
    covers: [FF-RULING-9]
    steps:
      - set: { red.hand: [caper], decks.misbehave: [], discards.misbehave: [fumble] }
      - work: caper
      - expect: { cards-drawn: [fumble] }

  - name: An option needs its requirement
    covers: [FF-WORK-9]
    steps:
      - set: { red.hand: [heist], decks.misbehave: [fork, fork], red.money: 100 }
      - work: heist
      - { refuse: { choose: shoot }, because: FF-WORK-9 }
      - choose: pay
      - note: With no money left, quitting is the only option of the second card.
      - expect: { red.money: 0, red.active-jobs: [heist], question: turn }
      - set: { turn: red, red.gear: [gun], decks.misbehave: [fork, pass] }
      - work: heist
      - choose: shoot
      - expect: { red.money: 1000 }

  - name: A Misbehave card with no option that can be taken botches
    covers: [FF-WORK-9]
    with: { cards: { fork: { options: { quit: null } } } }
    steps:
      - set: { red.hand: [caper], decks.misbehave: [fork], red.money: 0 }
      - work: caper
      - expect: { red.active-jobs: [caper], red.money: 0, question: turn }

  - name: An ace is a person, a profession or an item, and passes the card outright
    covers: [FF-WORK-10]
    with:
      cards:
        heist: { misbehave: 3 }
        fumble: { ace: brawler }
        busted: { ace: pilot }
        shot: { ace: firearm }
    steps:
      - set: { red.hand: [heist], red.crew: [brawler, flyer], red.gear: [gun], decks.misbehave: [fumble, busted, shot] }
      - work: heist
      - choose: yes
      - choose: yes
      - choose: yes
      - expect: { question: cuts, red.warrants: 0, red.money: 4000 }

  - name: An ace may be declined, and one that is left aboard is none
    covers: [FF-WORK-4, FF-WORK-10]
    with: { cards: { fork: { ace: brawler } } }
    steps:
      - set: { red.hand: [caper], red.crew: [brawler], decks.misbehave: [fork, fork] }
      - work: caper
      - decline
      - choose: quit
      - set: { turn: red }
      - leave: brawler
      - work: caper
      - expect: { question: option }

  - name: A botch ends the attempt, and the job stays active for a later turn
    covers: [FF-WORK-6, FF-WORK-11]
    steps:
      - set: { red.hand: [heist], red.solid: [teague], decks.misbehave: [fumble, pass, pass] }
      - work: heist
      - expect:
          {
            cards-drawn: [fumble],
            red.active-jobs: [heist],
            red.hand: [],
            red.money: 3000,
            red.solid: [teague],
            actions: 1,
          }
      - refuse: { work: heist }
      - end-turn
      - end-turn
      - work: heist
      - expect: { red.money: 4000 }

  - name: A warrant ends the attempt and discards that job alone
    covers: [FF-WORK-6, FF-WORK-12]
    steps:
      - set: { red.hand: [heist], red.active-jobs: [haul], decks.misbehave: [busted, pass] }
      - work: heist
      - expect:
          { cards-drawn: [busted], red.warrants: 1, red.active-jobs: [haul], discards.teague: [heist], red.money: 3000 }

  - name: Make-work earns $200 at any planet
    covers: [FF-WORK-13]
    steps:
      - set: { red.at: north-drift }
      - { refuse: make-work, because: FF-WORK-13 }
      - mosey: sorrel
      - make-work
      - expect: { red.money: 3200, actions: 0 }
