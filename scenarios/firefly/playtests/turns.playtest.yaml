# Turns, free moves and trades.
format: 1
scenario: ./bench.scenario.yaml
playtests:
  - name: A turn has two different actions
    covers: [FF-TURN-1]
    steps:
      - make-work
      - { refuse: make-work, because: FF-TURN-1 }
      - buy
      - done
      - expect: { actions: 0, actions-taken: [work, buy] }
      - { refuse: { mosey: dust-road }, because: FF-TURN-1 }

  - name: Actions come in either order, and a mosey and a burn are the same action
    covers: [FF-TURN-1]
    steps:
      - set: { red.at: dust-road }
      - mosey: tallow
      - { refuse: { burn: dust-road }, because: FF-TURN-1 }
      - make-work
      - expect: { actions-taken: [fly, work] }

  - name: Turns go clockwise, and actions are optional
    covers: [FF-TURN-1, FF-RULING-8]
    with: &three
      players: 3
      given: { green.crew: [ida-marsh], green.ship: tin-lizard, green.at: pennywell }
    steps:
      - { refuse: make-work, by: blue, because: FF-TURN-1 }
      - end-turn
      - expect: { turn: blue, actions: 2 }
      - end-turn
      - expect: { turn: green, round: 1 }
      - end-turn
      - expect: { turn: red, round: 2, turn-number: 4 }

  - name: The next player begins while a second-action Buy goes on
    covers: [FF-TURN-2]
    steps:
      - set: { decks.tallow: [gun, knife, extra] }
      - make-work
      - buy
      - draw
      - end-turn
      - expect: { turn: blue }
      - make-work
      - { take: gun, by: red }
      - { done: true, by: red }
      - expect: { red.gear: [gun], red.money: 2900, blue.money: 3200, turn: blue, actions: 1 }

  - name: Cards are picked before the picker's own next turn
    covers: [FF-TURN-2]
    steps:
      - set: { red.at: dust-road, decks.grell: [shakedown] }
      - mosey: gallows
      - deal
      - draw
      - end-turn
      - end-turn
      - expect: { question: deal, deciding: [red], turn: blue }
      - take: shakedown
      - done
      - expect: { turn: red, actions: 2, red.hand: [shakedown] }

  - name: Nobody begins during a first-action Buy, and the other action waits for it
    covers: [FF-TURN-2]
    steps:
      - buy
      - { refuse: end-turn, because: FF-TURN-2 }
      - refuse: make-work

  - name: A late picker waits for a rival's card to be settled
    covers: [FF-TURN-2]
    steps:
      - set: { decks.border-nav: [swerve] }
      - make-work
      - buy
      - end-turn
      - burn: homestead
      - { refuse: draw, by: red, because: FF-TURN-2 }

  - name: Goods are dumped anywhere, and people only at a planet
    covers: [FF-TURN-3]
    steps:
      - set: { red.at: dust-road, red.cargo: 2, red.passengers: 1, red.fugitives: 1 }
      - dump: { cargo: 1, fuel: 2 }
      - { refuse: { dump: { cargo: 2 } }, because: FF-TURN-3 }
      - { refuse: { dump: { passengers: 1 } }, because: FF-TURN-3 }
      - { refuse: { dump: { fugitives: 1 } }, because: FF-TURN-3 }
      - expect: { red.cargo: 1, red.fuel: 4, actions: 2 }
      - mosey: tallow
      - dump: { passengers: 1, fugitives: 1 }
      - expect: { red.passengers: 0, red.fugitives: 0, actions: 1 }
      - refuse: { dump: { fuel: 1 }, by: blue }

  - name: Ships together trade money, crew, goods, gear and upgrades, free
    covers: [FF-TURN-4]
    steps:
      - set: { blue.at: tallow, red.crew: [brawler], red.disgruntled: [brawler], red.gear: [knife, gun] }
      - set: { blue.upgrades: [gadget], blue.cargo: 2 }
      - propose:
          to: blue
          give: { money: 500, crew: [brawler], gear: [knife] }
          take: { goods: { cargo: 2 }, upgrades: [gadget] }
      - expect: { question: trade, deciding: [blue] }
      - choose: yes
      - expect: { red.money: 2500, red.crew: [captain], red.gear: [gun], red.cargo: 2, red.upgrades: [gadget] }
      - expect:
          { blue.money: 3500, blue.crew: [skipper, brawler], blue.gear: [knife], blue.cargo: 0, blue.upgrades: [] }
      - expect: { blue.disgruntled: [brawler], actions: 2 }

  - name: A trade may be offered out of turn, and refused
    covers: [FF-TURN-4]
    steps:
      - set: { blue.at: tallow }
      - { propose: { to: red, take: { money: 100 } }, by: blue }
      - decline
      - expect: { red.money: 3000, blue.money: 3000, question: turn }

  - name: Ships that are apart or only passing do not trade
    covers: [FF-TURN-4]
    steps:
      - set: { blue.at: dust-road }
      - { refuse: &tip { propose: { to: blue, give: { money: 100 } } }, because: FF-TURN-4 }
      - burn: dust-road
      - { refuse: *tip, because: FF-TURN-4 }
      - stop
      - *tip
      - choose: yes
      - expect: { blue.money: 3100 }

  - name: A trade keeps to what each ship has and can take
    covers: [FF-TURN-4, FF-RULING-14]
    steps:
      - set: { blue.at: tallow, blue.cargo: 8, blue.upgrades: [gadget, gadget, gadget], red.upgrades: [gadget] }
      - set: { blue.crew: [extra, extra-2, extra-3, extra-4, extra-5], red.crew: [brawler] }
      - { refuse: { propose: { to: blue, take: { money: 3001 } } }, because: FF-TURN-4 }
      - { refuse: { propose: { to: blue, give: { goods: { fuel: 1 } } } }, because: FF-SHIP-1 }
      - { refuse: { propose: { to: blue, give: { upgrades: [gadget] } } }, because: FF-SHIP-2 }
      - { refuse: { propose: { to: blue, give: { crew: [brawler] } } }, because: FF-CREW-1 }
      - { refuse: { propose: { to: blue, take: { crew: [skipper] } } }, because: FF-RULING-14 }
      - propose: { to: blue, give: { crew: [brawler] }, take: { crew: [extra-5] } }
      - choose: yes
      - expect: { red.crew: [captain, extra], blue.crew.size: 6 }

  - name: When a trade shrinks the hold, its owner picks what is lost
    covers: [FF-TURN-4, FF-RULING-3]
    steps:
      - set: { blue.at: tallow, blue.contraband: 1, red.upgrades: [racks], red.cargo: 8 }
      - propose: { to: blue, give: { upgrades: [racks] }, take: { goods: { contraband: 1 } } }
      - choose: yes
      - choose: cargo
      - expect: { red.contraband: 1, red.cargo: 7, question: turn }

  - name: A game that nobody wins is abandoned
    with: { rules: { turn-limit: 2 } }
    steps:
      - end-turn
      - end-turn
      - expect: { outcome: abandoned, reason: turn-limit }

  - name: Setting the turn gives a fresh one, even in the middle of a Buy
    steps:
      - set: { decks.tallow: [gun] }
      - buy
      - draw
      - set: { turn: red }
      - expect: { question: turn, actions: 2, red.considering: [], discards.tallow: [gun] }
