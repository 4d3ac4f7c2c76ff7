# Each way through each stand-in Alliance Nav card. Those that move the Cruiser are with its rules.
format: 1
scenario: ./bench.scenario.yaml
playtests:
  - name: Clear Lane
    steps:
      - set: { red.at: dust-road, decks.alliance-nav: [clear-lane] }
      - burn: lantern
      - expect: { question: fly }

  - name: Lane Toll
    steps:
      - set: { red.at: dust-road, decks.alliance-nav: [lane-toll] }
      - burn: lantern
      - choose: pay-up
      - expect: { red.money: 2900, question: fly }
      - set: { turn: red, red.at: dust-road, decks.alliance-nav: [lane-toll] }
      - burn: lantern
      - choose: queue
      - expect: { red.money: 2900, question: turn }

  - name: Manifest Check
    steps:
      - set: { red.at: dust-road, decks.alliance-nav: [manifest-check] }
      - burn: lantern
      - choose: show-papers
      - expect: { question: fly }
      - set: { turn: red, red.at: dust-road, red.contraband: 1, decks.alliance-nav: [manifest-check] }
      - burn: lantern
      - refuse: { choose: show-papers }
      - choose: turn-away
      - expect: { question: evade }
      - set: { turn: red, red.at: dust-road, dice: [5], decks.alliance-nav: [manifest-check] }
      - burn: lantern
      - choose: bluff
      - decline
      - expect: { red.warrants: 1, question: turn }
      - set: { turn: red, red.at: dust-road, dice: [5], decks.alliance-nav: [manifest-check] }
      - burn: lantern
      - choose: bluff
      - choose: 1
      - expect: { red.warrants: 1, red.money: 2900, question: fly }

  - name: Blown Gasket
    steps:
      - set: { red.at: dust-road, decks.alliance-nav: [blown-gasket] }
      - burn: lantern
      - choose: swap-it
      - expect: { red.parts: 1, question: fly }
      - set: { turn: red, red.at: dust-road, red.crew: [wrench], dice: [3], decks.alliance-nav: [blown-gasket] }
      - burn: lantern
      - choose: patch-it
      - expect: { question: turn }
      - set: { turn: red, red.at: dust-road, dice: [4], decks.alliance-nav: [blown-gasket] }
      - burn: lantern
      - choose: patch-it
      - expect: { question: fly }

  - name: Mail Buoy
    steps:
      - set: { red.at: dust-road, decks.alliance-nav: [mail-buoy] }
      - burn: lantern
      - choose: carry-mail
      - expect: { red.money: 3200, question: turn }
      - set: { turn: red, red.at: dust-road, decks.alliance-nav: [mail-buoy] }
      - burn: lantern
      - choose: fly-on
      - expect: { red.money: 3200, question: fly }

  - name: Stalled Liner
    steps:
      - set: { red.at: dust-road, red.crew: [saint, extra], decks.alliance-nav: [stalled-liner] }
      - burn: lantern
      - refuse: { choose: lend-a-hand }
      - choose: fly-on
      - expect: { red.disgruntled: [saint], question: fly }
      - set: { turn: red, red.at: dust-road, decks.alliance-nav: [stalled-liner] }
      - burn: lantern
      - choose: give-fuel
      - expect: { red.fuel: 3, question: fly }
      - set: { turn: red, red.at: dust-road, red.crew: [sprocket], decks.alliance-nav: [stalled-liner] }
      - burn: lantern
      - choose: lend-a-hand
      - expect: { red.money: 3400, question: turn }

  - name: Impound Lot
    steps:
      - set: { red.at: dust-road, decks.alliance-nav: [impound-lot] }
      - burn: lantern
      - choose: fly-on
      - expect: { question: fly }
      - set: { turn: red, red.at: dust-road, red.crew: [wrench], dice: [3], decks.alliance-nav: [impound-lot] }
      - burn: lantern
      - choose: strip-a-hulk
      - expect: { red.warrants: 1, red.parts: 2, question: turn }
      - set: { turn: red, red.at: dust-road, dice: [4], decks.alliance-nav: [impound-lot] }
      - burn: lantern
      - choose: strip-a-hulk
      - expect: { red.parts: 4, red.contraband: 1, question: turn }

  - name: Convoy
    steps:
      - set: { red.at: dust-road, decks.alliance-nav: [convoy] }
      - burn: lantern
      - expect: { red.fuel: 5, question: turn }
      - set: { turn: red, red.at: dust-road, red.solid: [olane], decks.alliance-nav: [convoy] }
      - burn: lantern
      - choose: tag-along
      - expect: { red.fuel: 5, question: fly }

  - name: Amnesty Beacon
    steps:
      - set: { red.at: dust-road, red.warrants: 2, decks.alliance-nav: [amnesty-beacon] }
      - burn: lantern
      - choose: plead
      - expect: { red.warrants: 1, red.money: 2700, question: turn }
      - set: { turn: red, red.at: dust-road, decks.alliance-nav: [amnesty-beacon] }
      - burn: lantern
      - choose: fly-on
      - expect: { red.warrants: 1, question: fly }
