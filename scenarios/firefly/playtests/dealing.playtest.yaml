# The Deal action.
format: 1
scenario: ./bench.scenario.yaml
playtests:
  - name: Jobs are considered as cards are in a Buy, and two go into the hand
    covers: [FF-DEAL-1]
    steps:
      - { refuse: deal, because: FF-DEAL-1 }
      - set: { red.at: homestead, discards.teague: [errand], decks.teague: [caper, heist, haul] }
      - deal
      - consider: errand
      - draw
      - { refuse: { take: haul }, because: FF-DEAL-1 }
      - take: errand
      - take: heist
      - { refuse: { take: caper }, because: FF-DEAL-1 }
      - done
      - expect:
          { red.hand: [errand, heist], red.active-jobs: [], discards.teague: [caper], red.money: 3000, actions: 1 }

  - name: An empty contact's deck stays empty
    covers: [FF-RULING-9]
    steps:
      - set: { red.at: homestead, discards.teague: [errand], decks.teague: [] }
      - deal
      - { refuse: draw, because: FF-RULING-9 }

  - name: A fourth job in hand means discarding one
    covers: [FF-DEAL-2]
    steps:
      - set: { red.at: homestead, red.hand: [permit, haul], red.active-jobs: [moonshine], decks.teague: [caper, heist] }
      - deal
      - draw
      - take: caper
      - expect: { question: deal }
      - take: heist
      - expect: { question: discard }
      - choose: permit
      - expect: { red.hand: [haul, caper, heist], discards.olane: [permit], question: deal }

  - name: With three active jobs no fourth starts, though they can be worked
    covers: [FF-DEAL-2]
    steps:
      - set: { red.active-jobs: [caper, heist, errand], red.hand: [haul] }
      - { refuse: { work: haul }, because: FF-DEAL-2 }
      - work: errand
      - set: { turn: red }
      - work: haul
      - expect: { red.active-jobs: [caper, heist, haul] }

  - name: A solid player sells cargo and contraband at the contact's prices
    covers: [FF-DEAL-3]
    with: { contacts: { teague: { buys: { cargo: 70, contraband: 1000 } } } }
    steps:
      - set: { red.at: homestead, red.cargo: 3, red.contraband: 1, red.solid: [arkin] }
      - deal
      - { refuse: { sell: { cargo: 1 } }, because: FF-DEAL-3 }
      - set: { red.solid: [teague] }
      - { refuse: { sell: { fuel: 1 } }, because: FF-DEAL-3 }
      - { refuse: { sell: { contraband: 2 } }, because: FF-DEAL-3 }
      - sell: { cargo: 2, contraband: 1 }
      - expect: { red.money: 4140, red.cargo: 1, red.contraband: 0 }
      - done
      - refuse: { sell: { cargo: 1 } }

  - name: Every contact pays $200 for cargo and $350 for contraband
    covers: [FF-RULING-11]
    steps:
      - set: { red.at: lantern, red.solid: [olane, grell, teague, arkin], red.cargo: 4, red.contraband: 4 }
      - deal
      - &sell { sell: { cargo: 1, contraband: 1 } }
      - expect: { red.money: 3550 }
      - set: { turn: red, red.at: gallows }
      - deal
      - *sell
      - set: { turn: red, red.at: homestead }
      - deal
      - *sell
      - set: { turn: red, red.at: ferry-point }
      - deal
      - *sell
      - expect: { red.money: 5200 }
