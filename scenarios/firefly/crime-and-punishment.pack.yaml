# Crime & Punishment: Alliance Alerts, and harder Misbehave cards. Every card here is our own stand-in.
format: 1
game: firefly
name: Crime & Punishment

rules:
  alerts: true
  botch-without-crew: true

setups:
  crackdown:
    flavor: There is a new prefect, with something to prove.
    text: At set-up, activate a new Alert card.
    abilities:
      - when: setup
        effect: [alert]

decks:
  alerts: { empty: nothing }

cards:
  # Alerts
  doubled-fines:
    deck: alerts
    type: alert
    text: Raise the fine by $500.
    abilities:
      - modify: { rule: fine, by: 500 }
  fuel-rationing:
    deck: alerts
    type: alert
    text: Raise the price of fuel by $100.
    abilities:
      - modify: { rule: fuel-price, by: 100 }
  extra-guards:
    deck: alerts
    type: alert
    text: Jobs need 1 more Misbehave card.
    abilities:
      - modify: { rule: misbehave-bonus, by: 1 }

  # Misbehave
  all-points-bulletin:
    deck: misbehave
    count: 2
    text: Activate a new Alert card and redraw the card.
    effect: [alert, redraw]
  vault-and-getaway:
    name: Vault and Getaway
    deck: misbehave
    steps:
      - test: { skill: tech, results: [{ outcome: botched }, { from: 5, outcome: proceed }] }
      - options:
          drive-off: { needs: { keywords: [transport] }, outcome: proceed }
          hold-the-door: { text: Send 1 crew back aboard., effect: [{ send-back: 1 }], outcome: proceed }
  front-and-back:
    name: Front and Back
    deck: misbehave
    split: true
    steps:
      - test: { skill: negotiate, results: [{ outcome: botched }, { from: 5, outcome: proceed }] }
      - test:
          skill: fight
          results:
            - { text: Kill 1 crew., effect: [{ kill: 1 }], outcome: botched }
            - { from: 5, outcome: proceed }
  caught-on-camera:
    name: Caught on Camera
    deck: misbehave
    ace: hacking-rig
    options:
      smile: { text: Make your crew wanted., effect: [make-crew-wanted], outcome: proceed }
      duck-out: { outcome: botched }
  weapons-check:
    deck: misbehave
    options:
      hand-them-over: { text: Lose all your firearm gear., effect: [{ seize: { keyword: firearm } }], outcome: proceed }
      argue: { test: { skill: negotiate, results: [{ outcome: warrant }, { from: 7, outcome: proceed }] } }
