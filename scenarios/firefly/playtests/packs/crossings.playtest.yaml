# Where two rules meet, with Pirates & Bounty Hunters.
format: 1
scenario: ./pirates.scenario.yaml
playtests:
  - name: A player who is still picking must finish when a rival arrives
    covers: [FF-TURN-2]
    steps:
      - set: { blue.at: dust-road, discards.tallow: [dutch], bounties: [dutch-bounty] }
      - make-work
      - buy
      - consider: dutch
      - end-turn
      - mosey: tallow
      - expect: { question: buy, deciding: [red] }
      - { refuse: { propose: { to: blue, give: { money: 1 } } }, because: FF-TURN-4 }
      - dump: { fuel: 1 }
      - done
      - capture: { bounty: dutch-bounty, fugitive: dutch }

  - name: Play does not move on from a Buy while a rival is alongside
    covers: [FF-TURN-2]
    steps:
      - set: { blue.at: tallow }
      - make-work
      - buy
      - { refuse: end-turn, because: FF-TURN-2 }

  - name: The target of a raid cannot shift goods into the stash by discarding an upgrade after the roll
    covers: [FF-PBH-6]
    steps:
      - set: { red.hand: [stand-and-deliver], blue.upgrades: [cargo-sling], blue.fuel: 0, blue.parts: 0 }
      - set: { blue.cargo: 8, blue.contraband: 2, blue.stash: {}, dice: [5, 5, 1] }
      - raid: { job: stand-and-deliver, target: blue }
      - choose: tech
      - choose: negotiate
      - choose: fight
      - { refuse: { scrap: cargo-sling }, by: blue, because: FF-PBH-6 }
      - choose: contraband

  - name: A defender who wins can steal from the attacker
    with: { abilities: [{ when: showdown-won, effect: [steal-job] }] }
    steps:
      - set: { red.hand: [stand-and-deliver, seed-corn], dice: [5, 1, 5] }
      - raid: { job: stand-and-deliver, target: blue }
      - choose: tech
      - choose: negotiate
      - choose: fight
      - expect: { blue.hand: [seed-corn], red.hand: [] }

  - name: Crew that `given` puts aboard are no longer for hire
    with: { given: { decks.tallow: [dutch, hired-gun, hired-gun], discards.tallow: [], red.crew: [dutch, hired-gun] } }
    steps:
      - expect: { decks.tallow: [hired-gun] }

  - name: A drive that a ship starts with is still for sale if it has a price
    with: { rules: { starting-discards: 0, cards-considered: 20 }, cards: { last-dollar: { drive: hot-rod-core } } }
    steps:
      - buy
      - draw
      - take: hot-rod-core

  - name: An ability that hears of a burn can lengthen it
    with: { abilities: [{ when: burn, effect: [{ modify: { rule: range-bonus, by: 2, until: turn-end } }] }] }
    steps:
      - set: { decks.border-nav: [open-black] }
      - burn: north-drift
      - expect: { range-left: 6 }

  - name: An ability that hears of a Work can change its Misbehave cards
    with: { abilities: [{ when: work, effect: [{ modify: { rule: misbehave-bonus, by: -1, until: turn-end } }] }] }
    steps:
      - set: { red.at: brine-dock, red.hand: [ledger-job] }
      - work: ledger-job
      - expect: { cards-drawn: [], red.solid: [arkin] }

  - name: A cancelled completion brings no special pay
    with:
      abilities: [{ before: complete, effect: [cancel] }]
      cards: { empty-the-vault: { needs: null, misbehave: 1 } }
    steps:
      - set: { red.hand: [empty-the-vault], decks.misbehave: [unguarded-till] }
      - work: empty-the-vault
      - choose: leave-it
      - expect: { red.money: 3000, red.contraband: 0 }

  - name: A warrant from a job's own effect ends solid status
    covers: [FF-REP-3]
    with: { cards: { ledger-job: { effect: [{ gain-warrant: 1 }] } } }
    steps:
      - set: { red.at: brine-dock, red.hand: [ledger-job], red.solid: [arkin], decks.misbehave: [unguarded-till] }
      - work: ledger-job
      - choose: leave-it
      - expect: { red.warrants: 1, red.solid: [], removed: [ledger-job] }

  - name: A card that is redrawn in its first step has no second
    covers: [FF-CAP-5]
    with: { cards: { two: { deck: misbehave, steps: [{ effect: [redraw] }, { outcome: warrant }] } } }
    steps:
      - set: { red.at: brine-dock, red.hand: [ledger-job], decks.misbehave: [two, unguarded-till] }
      - work: ledger-job
      - expect: { red.warrants: 0, cards-drawn: [two, unguarded-till] }

  - name: A deck of nothing but redraws ends in a botch
    with: { cards: { again: { deck: misbehave, count: 2, effect: [redraw] } } }
    steps:
      - set: { red.at: brine-dock, red.hand: [ledger-job], decks.misbehave: [again, again] }
      - work: ledger-job
      - expect: { cards-drawn: [again, again], question: turn, red.active-jobs: [ledger-job] }

  - name: Crew who stay aboard still enlarge the hold
    covers: [FF-WORK-4]
    with:
      cards: { porter: { deck: tallow, type: crew, price: 100, abilities: [{ modify: { rule: hold-bonus, by: 4 } }] } }
    steps:
      - set: { red.crew: [porter], red.cargo: 8, red.hand: [card-sharps] }
      - leave: porter
      - work: card-sharps
      - expect: { red.passengers: 2 }

  - name: Moral crew who stay aboard still mind an immoral job, and their gear is not seized
    covers: [FF-PAY-5, FF-WORK-4]
    with: { cards: { frisk: { deck: misbehave, effect: [{ seize: { keyword: firearm } }] } } }
    steps:
      - set: { red.crew: [cato-venn, wren], red.gear: [long-rifle, six-shooter] }
      - set: { red.at: brine-dock, red.hand: [ledger-job], decks.misbehave: [frisk] }
      - leave: wren
      - work: ledger-job
      - pay-cuts
      - expect: { red.disgruntled: [wren], red.gear: [six-shooter] }

  - name: Poached crew keep a wanted token
    covers: [FF-CREW-6]
    steps:
      - set: { blue.at: tallow, blue.crew: [wren], blue.disgruntled: [wren], blue.wanted-tokens: [wren] }
      - poach: { from: blue, crew: wren }
      - expect: { red.wanted-tokens: [wren], red.disgruntled: [] }

  - name: A lone fugitive has the bonus roll of a Firefly face
    covers: [FF-RULING-1]
    steps:
      - set: { discards.tallow: [dutch], bounties: [dutch-bounty], dice: [5, 6, 3] }
      - capture: { bounty: dutch-bounty, fugitive: dutch }
      - choose: negotiate
      - expect: { roll-total: 11, red.captives: [] }

  - name: Lawmen go along on a goal
    covers: [FF-WIN-3]
    with:
      story: errand
      stories: { errand: { goals: [{ site: tallow, needs: { fight: 4 } }] } }
      cards: { ranger: { deck: tallow, type: crew, lawman: true, skills: { fight: 4 } } }
    steps:
      - set: { red.crew: [cato-venn, ranger] }
      - work-goal
      - expect: { winners: [red] }

  - name: A reroll keeps the crew's points
    with: { abilities: [{ id: luck, before: test, optional: true, effect: [reroll] }] }
    steps:
      - set: { decks.border-nav: [coolant-leak], red.gear: [tool-belt], dice: [1, 5] }
      - burn: north-drift
      - choose: patch-it
      - use: luck
      - expect: { roll-total: 7, question: fly }

  - name: An ability can ask what kind of job was completed
    with:
      abilities:
        - { when: complete, if: { fact: event.crime, is: true }, effect: [{ gain-parts: 1 }] }
        - { when: complete, if: { fact: event.legal, is: true }, effect: [{ gain-fuel: 1 }] }
    steps:
      - set: { red.at: brine-dock, red.hand: [ledger-job], decks.misbehave: [unguarded-till] }
      - work: ledger-job
      - choose: leave-it
      - expect: { red.parts: 3, red.fuel: 6 }
