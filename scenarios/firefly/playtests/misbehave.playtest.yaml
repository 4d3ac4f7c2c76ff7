# Each way through each stand-in Misbehave card. It is the first of a job's two, so `passed: 1` is a Proceed.
format: 1
scenario: ./bench.scenario.yaml
playtests:
  - name: Locked Gate
    steps:
      - set: { red.active-jobs: [heist], red.crew: [wrench], dice: [3], decks.misbehave: [locked-gate, fork] }
      - work: heist
      - expect: { red.active-jobs: [heist], question: turn }
      - set: { turn: red, dice: [4], decks.misbehave: [locked-gate, fork] }
      - work: heist
      - expect: { misbehave-passed: 1 }
      - set: { turn: red, red.gear: [blasting-gel], decks.misbehave: [locked-gate, fork] }
      - work: heist
      - choose: blow-it
      - expect: { misbehave-passed: 1 }
      - set: { turn: red, red.gear: [pocket-deck], decks.misbehave: [locked-gate, fork] }
      - work: heist
      - choose: yes
      - expect: { misbehave-passed: 1 }

  - name: Night Watch
    steps:
      - set: { red.active-jobs: [heist], dice: [5], decks.misbehave: [night-watch, fork] }
      - work: heist
      - choose: chat
      - choose: 1
      - expect: { red.active-jobs: [heist], question: turn }
      - set: { turn: red, dice: [5], decks.misbehave: [night-watch, fork] }
      - work: heist
      - choose: chat
      - choose: 2
      - expect: { misbehave-passed: 1 }
      - set: { turn: red, red.crew: [silk], decks.misbehave: [night-watch, fork] }
      - work: heist
      - choose: yes
      - expect: { misbehave-passed: 1 }
      - set: { turn: red, red.crew: [brawler], dice: [4], decks.misbehave: [night-watch, fork] }
      - work: heist
      - choose: jump-him
      - expect: { misbehave-passed: 1 }
      - set: { turn: red, dice: [3], decks.misbehave: [night-watch, fork] }
      - work: heist
      - choose: jump-him
      - expect: { red.active-jobs: [], red.warrants: 1 }

  - name: Bar Brawl
    steps:
      - set: { red.active-jobs: [heist], decks.misbehave: [bar-brawl, fork] }
      - set: { red.crew: [brawler], red.gear: [gun], dice: [3] }
      - work: heist
      - choose: wade-in
      - expect: { red.active-jobs: [heist], question: turn }
      - set: { turn: red, dice: [4], decks.misbehave: [bar-brawl, fork] }
      - work: heist
      - choose: wade-in
      - expect: { misbehave-passed: 1 }
      - set: { turn: red, decks.misbehave: [bar-brawl, fork] }
      - work: heist
      - choose: buy-a-round
      - expect: { red.money: 2700, misbehave-passed: 1 }

  - name: Ambush
    steps:
      - set: { red.active-jobs: [heist], decks.misbehave: [ambush, fork] }
      - work: heist
      - choose: fall-back
      - expect: { red.active-jobs: [heist], question: turn }
      - set: { turn: red, red.crew: [brawler, extra, wrench], dice: [2], decks.misbehave: [ambush, fork] }
      - work: heist
      - choose: shoot-back
      - choose: wrench
      - expect: { removed: [wrench], red.active-jobs: [heist], question: turn }
      - set: { turn: red, dice: [3], decks.misbehave: [ambush, fork] }
      - work: heist
      - choose: shoot-back
      - choose: extra
      - expect: { red.crew: [captain, brawler], misbehave-passed: 1 }
      - set: { turn: red, dice: [5], decks.misbehave: [ambush, fork] }
      - work: heist
      - choose: shoot-back
      - expect: { misbehave-passed: 1 }
      - set: { turn: red, red.gear: [long-rifle], decks.misbehave: [ambush, fork] }
      - work: heist
      - choose: yes
      - expect: { misbehave-passed: 1 }

  - name: Tripped Alarm
    steps:
      - set: { red.active-jobs: [heist], red.crew: [sprocket], decks.misbehave: [tripped-alarm, fork] }
      - work: heist
      - choose: yes
      - expect: { misbehave-passed: 1 }
      - set: { turn: red, red.crew: [wrench], decks.misbehave: [tripped-alarm, fork] }
      - work: heist
      - choose: scatter
      - expect: { red.active-jobs: [heist], question: turn }
      - set: { turn: red, dice: [5], decks.misbehave: [tripped-alarm, fork] }
      - work: heist
      - choose: cut-the-wire
      - expect: { misbehave-passed: 1 }
      - set: { turn: red, dice: [4], decks.misbehave: [tripped-alarm, fork] }
      - work: heist
      - choose: cut-the-wire
      - expect: { red.active-jobs: [heist], question: turn }
      - set: { turn: red, dice: [2], decks.misbehave: [tripped-alarm, fork] }
      - work: heist
      - choose: cut-the-wire
      - expect: { red.active-jobs: [heist], question: turn }
      - set: { turn: red, dice: [1], decks.misbehave: [tripped-alarm, fork] }
      - work: heist
      - choose: cut-the-wire
      - expect: { red.active-jobs: [], red.warrants: 1 }

  - name: Marshal's Rounds
    steps:
      - set: { red.active-jobs: [heist], red.gear: [forged-papers], decks.misbehave: [marshals-rounds, fork] }
      - work: heist
      - choose: yes
      - expect: { misbehave-passed: 1 }
      - set: { turn: red, decks.misbehave: [marshals-rounds, fork] }
      - work: heist
      - decline
      - choose: lie-low
      - expect: { red.active-jobs: [heist], question: turn }
      - set: { turn: red, dice: [5], decks.misbehave: [marshals-rounds, fork] }
      - work: heist
      - decline
      - choose: talk-fast
      - expect: { misbehave-passed: 1 }
      - set: { turn: red, red.gear: [], dice: [5], decks.misbehave: [marshals-rounds, fork] }
      - work: heist
      - choose: talk-fast
      - expect: { red.active-jobs: [], red.warrants: 1 }

  - name: Long Way Round
    steps:
      - set: { red.active-jobs: [heist], decks.misbehave: [long-way-round, fork] }
      - work: heist
      - refuse: { choose: drive }
      - choose: give-up
      - expect: { red.active-jobs: [heist], question: turn }
      - set: { turn: red, decks.misbehave: [long-way-round, fork] }
      - work: heist
      - choose: walk
      - expect: { red.disgruntled: [captain], misbehave-passed: 1 }
      - set: { turn: red, red.gear: [dune-buggy], decks.misbehave: [long-way-round, fork] }
      - work: heist
      - choose: drive
      - expect: { misbehave-passed: 1 }

  - name: Society Ball
    steps:
      - set: { red.active-jobs: [heist], dice: [5], decks.misbehave: [society-ball, fork] }
      - work: heist
      - expect: { red.active-jobs: [heist], question: turn }
      - set: { turn: red, dice: [6, 1], decks.misbehave: [society-ball, fork] }
      - work: heist
      - expect: { misbehave-passed: 1 }
      - set: { turn: red, red.gear: [sunday-best], decks.misbehave: [society-ball, fork] }
      - work: heist
      - choose: dress-up
      - expect: { misbehave-passed: 1 }

  - name: Inside Man
    steps:
      - set: { red.active-jobs: [heist], red.crew: [brawler], decks.misbehave: [inside-man, fork] }
      - work: heist
      - refuse: { choose: lean-on-him }
      - choose: walk-away
      - expect: { red.active-jobs: [heist], question: turn }
      - set: { turn: red, decks.misbehave: [inside-man, fork] }
      - work: heist
      - choose: pay-him
      - expect: { red.money: 2800, misbehave-passed: 1 }
      - set: { turn: red, red.gear: [knife], decks.misbehave: [inside-man, fork] }
      - work: heist
      - choose: lean-on-him
      - expect: { misbehave-passed: 1 }

  - name: Camera Grid
    steps:
      - set: { red.active-jobs: [heist], red.crew: [wrench], dice: [4], decks.misbehave: [camera-grid, fork] }
      - work: heist
      - expect: { red.active-jobs: [heist], question: turn }
      - set: { turn: red, dice: [5], decks.misbehave: [camera-grid, fork] }
      - work: heist
      - expect: { misbehave-passed: 1 }
      - set: { turn: red, red.gear: [pocket-deck], decks.misbehave: [camera-grid, fork] }
      - work: heist
      - choose: yes
      - expect: { misbehave-passed: 1 }
      - set: { turn: red, red.gear: [gun], dice: [4], decks.misbehave: [camera-grid, fork] }
      - work: heist
      - choose: shoot-it-out
      - expect: { misbehave-passed: 1 }
      - set: { turn: red, dice: [3], decks.misbehave: [camera-grid, fork] }
      - work: heist
      - choose: shoot-it-out
      - expect: { red.active-jobs: [], red.warrants: 1 }

  - name: Rival Gang
    steps:
      - set: { red.active-jobs: [heist], red.crew: [sergeant-bao], decks.misbehave: [rival-gang, fork] }
      - work: heist
      - choose: yes
      - expect: { misbehave-passed: 1 }
      - set: { turn: red, red.crew: [brawler], red.gear: [knife], dice: [5], decks.misbehave: [rival-gang, fork] }
      - work: heist
      - choose: face-them
      - expect: { red.money: 3300, misbehave-passed: 1 }
      - set: { turn: red, dice: [4], decks.misbehave: [rival-gang, fork] }
      - work: heist
      - choose: face-them
      - choose: brawler
      - expect: { removed: [brawler], red.active-jobs: [heist], question: turn }
      - set: { turn: red, dice: [5], decks.misbehave: [rival-gang, fork] }
      - work: heist
      - choose: cut-them-in
      - choose: 2
      - expect: { red.active-jobs: [heist], question: turn }
      - set: { turn: red, dice: [5], decks.misbehave: [rival-gang, fork] }
      - work: heist
      - choose: cut-them-in
      - choose: 3
      - expect: { misbehave-passed: 1 }

  - name: Twisted Ankle
    steps:
      - set: { red.active-jobs: [heist], red.crew: [sawbones], decks.misbehave: [twisted-ankle, fork] }
      - work: heist
      - choose: yes
      - expect: { misbehave-passed: 1 }
      - set: { turn: red, red.crew: [extra], decks.misbehave: [twisted-ankle, fork] }
      - work: heist
      - choose: call-it-off
      - expect: { red.active-jobs: [heist], question: turn }
      - set: { turn: red, decks.misbehave: [twisted-ankle, fork] }
      - work: heist
      - choose: limp-home
      - choose: extra
      - expect: { red.aboard: [extra], misbehave-passed: 1 }

  - name: Unguarded Till
    steps:
      - set: { red.active-jobs: [heist], red.crew: [saint], decks.misbehave: [unguarded-till, fork] }
      - work: heist
      - choose: leave-it
      - expect: { red.disgruntled: [], misbehave-passed: 1 }
      - set: { turn: red, decks.misbehave: [unguarded-till, fork] }
      - work: heist
      - choose: help-yourself
      - expect: { red.money: 3200, red.disgruntled: [saint], misbehave-passed: 1 }

  - name: Change of Plan
    steps:
      - set: { red.active-jobs: [heist], dice: [4], decks.misbehave: [change-of-plan, fork] }
      - work: heist
      - choose: improvise
      - expect: { red.active-jobs: [heist], question: turn }
      - set: { turn: red, dice: [5], decks.misbehave: [change-of-plan, fork] }
      - work: heist
      - choose: improvise
      - expect: { misbehave-passed: 1 }
      - set: { turn: red, decks.misbehave: [change-of-plan, fork] }
      - work: heist
      - choose: start-over
      - expect: { cards-drawn: [change-of-plan, fork], misbehave-passed: 0 }
