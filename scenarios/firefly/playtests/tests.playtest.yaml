# Skill tests and the die.
format: 1
scenario: ./bench.scenario.yaml
playtests:
  - name: A total is the die and the points of one skill, from crew and carried gear
    covers: [FF-TEST-1]
    steps:
      - set: { red.crew: [brawler, wrench], red.gear: [gun], decks.border-nav: [scrape], dice: [3] }
      - burn: dust-road
      - expect: { roll-total: 7, question: fly }

  - name: A card maps totals to results
    covers: [FF-TEST-1]
    steps:
      - set: { red.crew: [brawler], decks.border-nav: [scrape, scrape, scrape], dice: [4, 3, 2] }
      - burn: dust-road
      - expect: { roll-total: 6, question: turn }
      - set: { turn: red }
      - burn: tallow
      - expect: { roll-total: 5, question: turn }
      - set: { turn: red }
      - burn: dust-road
      - expect: { roll-total: 4, question: evade }

  - name: The Firefly face adds a roll, and bonus rolls chain
    covers: [FF-TEST-2, FF-RULING-1]
    steps:
      - set: { decks.border-nav: [scrape], dice: [6, 6, 5, 1] }
      - burn: dust-road
      - expect: { roll-total: 17, dice: [1] }

  - name: A roll that is no test has no bonus roll
    covers: [FF-RULING-1]
    steps:
      - set: { red.crew: [sawbones], decks.border-nav: [sniper], dice: [6, 1] }
      - burn: dust-road
      - choose: sawbones
      - expect: { roll-total: 6, dice: [1] }

  - name: "Worked case 2: a Kosherized test that rolls 6, then 3, makes 11"
    covers: [FF-TEST-2, FF-TEST-3]
    with: { cards: { scrape: { test: { kosherized: true } } } }
    steps:
      - set: { red.crew: [brawler], red.gear: [gun], decks.border-nav: [scrape], dice: [6, 3] }
      - expect: { red.fight: 4 }
      - burn: dust-road
      - expect: { roll-total: 11 }

  - name: A Kosherized test ignores the abilities of gear, but not those of crew
    covers: [FF-TEST-3]
    with:
      cards:
        scrape: { test: { kosherized: true } }
        knife: { abilities: [{ modify: { rule: fight-bonus, by: 10 } }] }
        extra: { abilities: [{ modify: { rule: fight-bonus, by: 1 } }] }
    steps:
      - set: { red.crew: [extra], red.gear: [knife], decks.border-nav: [scrape], dice: [2] }
      - expect: { red.fight: 12 }
      - burn: dust-road
      - expect: { roll-total: 3 }

  - name: Bribes add 1 for each $100, paid before the roll
    covers: [FF-TEST-4]
    with: &bribes { cards: { scrape: { test: { skill: negotiate, bribes: true } } } }
    steps:
      - set: { red.money: 350, decks.border-nav: [scrape], dice: [4] }
      - burn: dust-road
      - expect: { question: bribe, dice: [4] }
      - choose: 3
      - expect: { roll-total: 7, red.money: 50, question: fly }

  - name: A bribe may be declined, and one that cannot be paid is not offered
    covers: [FF-TEST-4]
    with: *bribes
    steps:
      - set: { decks.border-nav: [scrape, scrape], dice: [6, 1, 5] }
      - burn: dust-road
      - decline
      - expect: { roll-total: 7, red.money: 3000 }
      - set: { red.money: 99 }
      - burn: gallows
      - expect: { roll-total: 5, red.money: 99, question: turn }

  - name: Bribes can make up for a penalty
    covers: [FF-TEST-4]
    with: { <<: *bribes, rules: { negotiate-bonus: -3 } }
    steps:
      - set: { decks.border-nav: [scrape], dice: [1] }
      - burn: dust-road
      - choose: 9
      - expect: { roll-total: 7, red.money: 2100 }

  - name: A test without bribes asks for none
    covers: [FF-TEST-4]
    with: { cards: { scrape: { test: { skill: negotiate } } } }
    steps:
      - set: { decks.border-nav: [scrape], dice: [5] }
      - burn: dust-road
      - expect: { roll-total: 5, question: turn }
