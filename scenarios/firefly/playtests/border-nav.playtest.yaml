# Each way through each stand-in Border Nav card. Those that move the Cutter are with its rules.
format: 1
scenario: ./bench.scenario.yaml
playtests:
  - name: Open Black
    steps:
      - set: { decks.border-nav: [open-black] }
      - burn: dust-road
      - expect: { question: fly }

  - name: Dead Freighter
    steps:
      - set: { decks.border-nav: [dead-freighter] }
      - burn: dust-road
      - choose: board-her
      - expect: { red.cargo: 2, question: turn }
      - set: { turn: red, red.at: tallow, decks.border-nav: [dead-freighter] }
      - burn: dust-road
      - choose: fly-on
      - expect: { red.cargo: 2, question: fly }

  - name: Rock Shoal
    steps:
      - set: { decks.border-nav: [rock-shoal] }
      - burn: dust-road
      - refuse: { choose: thread-it }
      - choose: go-round
      - expect: { red.fuel: 4, question: fly }
      - set: { turn: red, red.at: tallow, decks.border-nav: [rock-shoal] }
      - burn: dust-road
      - choose: veer-off
      - expect: { question: evade }
      - set: { turn: red, red.at: tallow, red.crew: [flyer], decks.border-nav: [rock-shoal] }
      - burn: dust-road
      - choose: thread-it
      - expect: { red.fuel: 2, question: fly }

  - name: Coolant Leak
    steps:
      - set: { decks.border-nav: [coolant-leak] }
      - burn: dust-road
      - choose: swap-it
      - expect: { red.parts: 1, question: fly }
      - set: { turn: red, red.at: tallow, red.crew: [wrench], dice: [4], decks.border-nav: [coolant-leak] }
      - burn: dust-road
      - choose: patch-it
      - expect: { red.fuel: 3, question: turn }
      - set: { turn: red, red.at: tallow, dice: [5], decks.border-nav: [coolant-leak] }
      - burn: dust-road
      - choose: patch-it
      - expect: { red.fuel: 2, question: fly }

  - name: Claim Jumpers
    steps:
      - set: { decks.border-nav: [claim-jumpers] }
      - burn: dust-road
      - choose: pay-them
      - expect: { red.money: 2800, question: fly }
      - set: { turn: red, red.at: tallow, decks.border-nav: [claim-jumpers] }
      - burn: dust-road
      - choose: run
      - expect: { question: evade }
      - set: { turn: red, red.at: tallow, red.crew: [brawler], dice: [4], decks.border-nav: [claim-jumpers] }
      - burn: dust-road
      - choose: fight-them
      - expect: { red.money: 3100, question: fly }
      - set: { turn: red, red.at: tallow, dice: [3], decks.border-nav: [claim-jumpers] }
      - burn: dust-road
      - choose: fight-them
      - choose: brawler
      - expect: { removed: [brawler], question: turn }

  - name: Distress Call
    steps:
      - set: { red.crew: [saint, extra], decks.border-nav: [distress-call] }
      - burn: dust-road
      - choose: fly-on
      - expect: { red.disgruntled: [saint], question: fly }
      - set: { turn: red, red.at: tallow, decks.border-nav: [distress-call] }
      - burn: dust-road
      - choose: answer-it
      - expect: { red.disgruntled: [], question: turn }

  - name: Fuel Barge
    steps:
      - set: { decks.border-nav: [fuel-barge] }
      - burn: dust-road
      - choose: top-up
      - expect: { red.money: 2800, red.fuel: 8, question: turn }
      - set: { turn: red, red.at: tallow, decks.border-nav: [fuel-barge] }
      - burn: dust-road
      - choose: fly-on
      - expect: { question: fly }

  - name: Dead Drop
    steps:
      - set: { decks.border-nav: [dead-drop] }
      - burn: dust-road
      - expect: { red.contraband: 0, question: fly }
      - set: { turn: red, red.at: tallow, red.gear: [pocket-deck], decks.border-nav: [dead-drop] }
      - burn: dust-road
      - choose: crack-it
      - expect: { red.contraband: 2, question: turn }

  - name: Cabin Fever
    steps:
      - set: { decks.border-nav: [cabin-fever] }
      - burn: dust-road
      - choose: rest-up
      - expect: { red.disgruntled: [], question: turn }
      - set: { turn: red, red.at: tallow, decks.border-nav: [cabin-fever] }
      - burn: dust-road
      - choose: press-on
      - expect: { red.disgruntled: [captain], question: fly }
