# The Buy action, and what a ship can hold.
format: 1
scenario: ./bench.scenario.yaml
playtests:
  - name: Three cards are considered, discards first and the balance from the deck
    covers: [FF-BUY-1]
    steps:
      - set: { discards.tallow: [gun, knife], decks.tallow: [brawler, wrench, extra] }
      - buy
      - { refuse: { consider: brawler }, because: FF-BUY-1 }
      - consider: knife
      - draw
      - expect: { red.considering: [knife, brawler, wrench], decks.tallow: [extra], discards.tallow: [gun] }
      - { refuse: { consider: gun }, because: FF-BUY-1 }
      - { refuse: draw, because: FF-BUY-1 }

  - name: Three discards leave nothing to draw
    covers: [FF-BUY-1]
    steps:
      - set: { discards.tallow: [gun, knife, brawler, wrench] }
      - buy
      - consider: gun
      - consider: knife
      - consider: brawler
      - { refuse: { consider: wrench }, because: FF-BUY-1 }
      - { refuse: draw, because: FF-BUY-1 }

  - name: Drawing is optional, and not for after a purchase
    covers: [FF-BUY-1]
    steps:
      - set: { discards.tallow: [gun, knife] }
      - buy
      - consider: gun
      - take: gun
      - { refuse: draw, because: FF-BUY-1 }
      - { refuse: { consider: knife }, because: FF-BUY-1 }

  - name: Only a supply planet sells
    covers: [FF-BUY-1, FF-BUY-3, FF-BUY-4]
    steps:
      - refuse: { stock: { fuel: 1 } }
      - set: { red.at: gallows }
      - { refuse: buy, because: FF-BUY-1 }
      - refuse: shore-leave
      - deal
      - refuse: { stock: { fuel: 1 } }

  - name: An empty supply deck stays empty
    covers: [FF-RULING-9]
    steps:
      - set: { decks.tallow: [gun], discards.tallow: [knife] }
      - buy
      - draw
      - expect: { red.considering: [gun] }
      - { refuse: { consider: knife }, because: FF-BUY-1 }
      - done
      - set: { turn: red }
      - buy
      - { refuse: draw, because: FF-RULING-9 }

  - name: Up to two cards are bought at their price, and the rest are discarded
    covers: [FF-BUY-2]
    steps:
      - set: { decks.tallow: [gun, wrench, knife, extra] }
      - buy
      - draw
      - { refuse: { take: extra }, because: FF-BUY-2 }
      - take: gun
      - take: wrench
      - { refuse: { take: knife }, because: FF-BUY-2 }
      - done
      - expect: { red.money: 2500, red.gear: [gun], red.crew: [captain, wrench], discards.tallow: [knife] }

  - name: Nothing is bought on credit
    covers: [FF-BUY-2, FF-BUY-3, FF-BUY-4]
    steps:
      - set: { red.money: 99, decks.tallow: [knife] }
      - { refuse: shore-leave, because: FF-BUY-4 }
      - buy
      - draw
      - { refuse: { take: knife }, because: FF-BUY-2 }
      - { refuse: { stock: { fuel: 1 } }, because: FF-BUY-3 }

  - name: "Worked case 3: one Buy takes a $300 crew, 3 fuel and 1 part"
    covers: [FF-BUY-2, FF-BUY-3, FF-SHIP-1]
    steps:
      - set: { decks.tallow: [brawler] }
      - expect: { red.money: 3000, red.parts: 2, red.fuel: 6 }
      - buy
      - draw
      - take: brawler
      - { refuse: { stock: { cargo: 1 } }, because: FF-BUY-3 }
      - stock: { fuel: 3, parts: 1 }
      - done
      - expect: { red.money: 2100, red.used-space: 6, red.fuel: 9, red.parts: 3, actions: 1 }

  - name: Shore leave costs $100 for each crew and the leader, content or not, and is the Buy
    covers: [FF-BUY-4, FF-RULING-14]
    steps:
      - set: { red.crew: [brawler, wrench], red.disgruntled: [captain, wrench] }
      - shore-leave
      - expect: { red.money: 2700, red.disgruntled: [], question: turn }
      - { refuse: buy, because: FF-TURN-1 }

  - name: A fuel and a part share a space, and every other token fills one
    covers: [FF-SHIP-1, FF-RULING-3]
    steps:
      - set: { red.fuel: 0, red.parts: 0, red.cargo: 5, red.contraband: 1, red.passengers: 2, red.fugitives: 3 }
      - expect: { red.free-space: 1 }
      - buy
      - { refuse: { stock: { fuel: 3 } }, because: FF-SHIP-1 }
      - stock: { fuel: 1, parts: 1 }
      - expect: { red.free-space: 0 }

  - name: The stash holds 4 spaces and the hold 8
    covers: [FF-SHIP-1, FF-RULING-2]
    steps:
      - set: { red.contraband: 6 }
      - { refuse: { repack: { contraband: 5 } }, because: FF-SHIP-1 }
      - { refuse: { repack: { contraband: 1 } }, because: FF-SHIP-1 }
      - { refuse: { repack: { cargo: 2 } }, because: FF-SHIP-1 }
      - repack: { contraband: 3, fuel: 2 }
      - expect: { red.stash: { contraband: 3, fuel: 2 }, actions: 2 }

  - name: What is gained beyond the space is lost, and contraband goes to the stash first
    covers: [FF-RULING-3]
    with: { cards: { go: { effect: [{ gain-contraband: 20 }] } } }
    steps:
      - burn: dust-road
      - expect: { red.contraband: 8, red.stash: { contraband: 4 }, red.free-space: 0.5 }

  - name: An upgrade needs one of 3 slots, and discarding one frees it
    covers: [FF-SHIP-2, FF-RULING-2]
    steps:
      - set: { red.upgrades: [gadget, gadget], decks.tallow: [gadget, racks] }
      - buy
      - draw
      - take: gadget
      - { refuse: { take: racks }, because: FF-SHIP-2 }
      - scrap: gadget
      - take: racks
      - expect: { red.upgrades: [gadget, gadget, racks], discards.tallow: [gadget] }

  - name: An upgrade is discarded even out of turn, and what it held is lost
    covers: [FF-SHIP-2, FF-RULING-3]
    steps:
      - set: { blue.upgrades: [racks], blue.cargo: 9 }
      - { scrap: racks, by: blue }
      - expect: { question: overload, deciding: [blue] }
      - choose: fuel
      - choose: parts
      - expect: { blue.fuel: 5, blue.parts: 1, blue.cargo: 9, question: turn }

  - name: A new drive discards the old one
    covers: [FF-SHIP-3]
    steps:
      - set: { decks.tallow: [short-core] }
      - buy
      - draw
      - take: short-core
      - expect: { red.drive: short-core, red.range: 2, discards.drives: [magpie-drive], red.upgrades: [] }

  - name: An upgrade's keywords need nobody to carry them
    covers: [FF-SHIP-2]
    steps:
      - set: { red.upgrades: [gadget] }
      - expect: { red.keywords: [transport] }

  - name: A position can be given in the middle of a Buy
    with: { given: { red.considering: [gun, knife], red.visit: buy, red.visit-closed: true, red.visit-taken: 1 } }
    steps:
      - { refuse: draw, because: FF-BUY-1 }
      - take: gun
      - { refuse: { take: knife }, because: FF-BUY-2 }
      - expect: { red.money: 2700, red.visit: buy, red.visit-taken: 2 }
