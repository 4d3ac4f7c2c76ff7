# Blue Sun's set-up, gifts, contacts and challenges.
format: 1
scenario: ./blue-sun.scenario.yaml
playtests:
  - name: Full Tanks overrides part of set-up, with any story
    covers: [FF-BLU-4]
    with: { setup: full-tanks, story: three-dry-wells }
    steps:
      - expect: { story: three-dry-wells, red.fuel: 10, red.parts: 0, green.fuel: 10, red.money: 3000 }

  - name: Money can be given anywhere, in anyone's turn, even in the middle of a card
    covers: [FF-BLU-5]
    steps:
      - give: { to: green, money: 500 }
      - { refuse: { give: { to: green, money: 2600 } }, because: FF-BLU-5 }
      - set: { decks.border-nav: [claim-jumpers] }
      - burn: north-drift
      - { give: { to: red, money: 100 }, by: blue }
      - expect: { red.money: 2600, blue.money: 2900, green.money: 3500, question: option }

  - name: A Belt job starts in any of the Belt's four sectors
    covers: [FF-BLU-8]
    with: { cards: { belt-ore: { needs: null } } }
    steps:
      - set: { red.hand: [belt-ore], red.at: far-watch }
      - { refuse: { work: belt-ore }, because: FF-WORK-1 }
      - set: { red.at: gravel-north }
      - work: belt-ore
      - set: { turn: red, red.active-jobs: [], red.hand: [belt-ore], red.cargo: 0, red.at: gravel-deep }
      - work: belt-ore
      - set: { turn: red, red.active-jobs: [], red.hand: [belt-ore], red.cargo: 0, red.at: gravel-south }
      - work: belt-ore
      - set: { turn: red, red.active-jobs: [], red.hand: [belt-ore], red.cargo: 0, red.at: quarry }
      - work: belt-ore
      - expect: { red.cargo: 3, red.loaded-jobs: [belt-ore] }

  - name: Only the Belt sector with a planet is planetary
    covers: [FF-BLU-8]
    steps:
      - set: { red.at: gravel-deep }
      - { refuse: make-work, because: FF-WORK-13 }
      - set: { red.at: quarry }
      - make-work
      - expect: { red.money: 3200 }

  - name: Sabet Roon sells cargo at $300 to those who are solid
    covers: [FF-BLU-16]
    steps:
      - set: { red.at: roons-landing }
      - deal
      - { refuse: { stock: { cargo: 1 } }, because: FF-DEAL-3 }
      - set: { red.solid: [roon] }
      - stock: { cargo: 8 }
      - expect: { red.cargo: 8, red.money: 600 }

  - name: Solid with Sabet Roon, Shipping and Smuggling pay $500 more, and Transport does not
    covers: [FF-BLU-16]
    steps:
      - set: { red.solid: [roon], red.money: 0, red.cargo: 2, red.contraband: 2, red.passengers: 2, red.at: sorrel }
      - set: { red.active-jobs: [seed-corn, untaxed-whiskey, card-sharps] }
      - set: { red.loaded-jobs: [seed-corn, untaxed-whiskey, card-sharps] }
      - work: seed-corn
      - expect: { red.money: 1800 }
      - set: { turn: red, red.money: 0, red.at: lantern }
      - work: untaxed-whiskey
      - expect: { red.money: 2600 }
      - set: { turn: red, red.money: 0, red.at: ferry-point }
      - work: card-sharps
      - expect: { red.money: 1600 }

  - name: The Black Box is a test in Reaver Space
    steps:
      - set: { red.at: cinderfall, red.hand: [black-box], dice: [4, 5] }
      - work: black-box
      - expect: { red.active-jobs: [black-box] }
      - set: { actions-taken: [] }
      - work: black-box
      - expect: { red.money: 6000, red.solid: [roon] }

  - name: A Deal with Static Jo yields challenges, which count as hand cards
    covers: [FF-BLU-17, FF-RULING-18]
    steps:
      - set: { red.at: the-mast, red.hand: [seed-corn, ration-run, tax-men], decks.static-jo: [make-it-loud] }
      - deal
      - draw
      - take: make-it-loud
      - expect: { question: discard }
      - choose: tax-men
      - expect: { red.hand: [seed-corn, ration-run, make-it-loud] }

  - name: Nobody is dealt a challenge at set-up
    covers: [FF-BLU-17]
    with: { rules: { starting-jobs: 1 } }
    steps:
      - expect: { red.considering.size: 5, decks.static-jo.size: 4 }

  - name: A challenge attaches at the first Work of a job of its legality, and takes no active slot
    covers: [FF-BLU-18]
    steps:
      - set: { red.active-jobs: [seed-corn, ration-run], red.hand: [card-sharps, make-it-loud, plant-a-repeater] }
      - { refuse: { work: { job: card-sharps, challenge: make-it-loud } }, because: FF-BLU-18 }
      - { refuse: { work: { job: card-sharps, challenge: get-the-interview } }, because: FF-BLU-18 }
      - set: { red.at: homestead }
      - { refuse: { work: { job: seed-corn, challenge: plant-a-repeater } }, because: FF-BLU-18 }
      - set: { red.at: tallow }
      - work: { job: card-sharps, challenge: plant-a-repeater }
      - expect: { red.active-jobs.size: 3, red.challenges: [none, none, plant-a-repeater], red.hand: [make-it-loud] }

  - name: No challenge attaches to piracy
    covers: [FF-BLU-18]
    with: { packs: [orrery:firefly/blue-sun, orrery:firefly/pirates-and-bounty-hunters] }
    steps:
      - set: { red.at: kiln, red.hand: [stand-and-deliver, make-it-loud] }
      - { refuse: { work: { job: stand-and-deliver, challenge: make-it-loud } }, because: FF-BLU-18 }

  - name: Make It Loud adds a Misbehave card and $1000, and makes you solid with Static Jo too
    covers: [FF-BLU-19, FF-BLU-20]
    steps:
      - set: { red.at: brine-dock, red.hand: [ledger-job, make-it-loud] }
      - set: { decks.misbehave: [unguarded-till, unguarded-till] }
      - work: { job: ledger-job, challenge: make-it-loud }
      - choose: leave-it
      - choose: leave-it
      - expect: { red.money: 6000, red.solid: [arkin, static-jo] }
      - set: { red.hand: [seed-corn, ration-run, tax-men, card-sharps, ore-samples] }
      - end-turn
      - expect: { red.hand.size: 5, question: turn, turn: blue }

  - name: Wear a Wire adds its needs to the job's
    covers: [FF-BLU-19]
    steps:
      - set: { red.at: brine-dock, red.hand: [ledger-job, wear-a-wire], decks.misbehave: [unguarded-till] }
      - { refuse: { work: { job: ledger-job, challenge: wear-a-wire } }, because: FF-WORK-5 }
      - set: { red.crew: [nix] }
      - work: { job: ledger-job, challenge: wear-a-wire }
      - choose: leave-it
      - expect: { red.money: 5700 }

  - name: Get the Interview adds a test, and stays attached after a botch
    covers: [FF-BLU-19]
    steps:
      - set: { red.hand: [card-sharps, get-the-interview], dice: [4, 5] }
      - work: { job: card-sharps, challenge: get-the-interview }
      - expect: { red.loaded-jobs: [], red.challenges: [get-the-interview] }
      - set: { turn: red }
      - work: card-sharps
      - set: { turn: red, red.at: ferry-point }
      - work: card-sharps
      - expect: { red.money: 5200, dice: [] }

  - name: Plant a Repeater makes you solid with Static Jo even when the job's contact will not have you
    covers: [FF-BLU-20]
    steps:
      - set: { red.active-jobs: [ration-run], red.loaded-jobs: [ration-run], red.challenges: [plant-a-repeater] }
      - set: { red.cargo: 2, red.warrants: 1, red.at: dry-fork }
      - work: ration-run
      - expect: { red.solid: [static-jo], red.money: 4600, red.parts: 3 }

  - name: "Worked case 10: a warrant on a challenged job discards both, and the hand falls to 3"
    covers: [FF-WORK-12, FF-BLU-20, FF-BLU-21, FF-RULING-18]
    steps:
      - set:
          red.solid: [static-jo]
          red.hand: [seed-corn, ration-run, tax-men, card-sharps, ore-samples]
          red.active-jobs: [ledger-job]
          red.challenges: [make-it-loud]
          red.at: brine-dock
          decks.misbehave: [tripped-alarm]
          dice: [1]
      - work: ledger-job
      - choose: cut-the-wire
      - expect: { discards.arkin: [ledger-job], discards.static-jo: [make-it-loud], red.solid: [], question: discard }
      - choose: seed-corn
      - choose: tax-men
      - expect: { red.hand: [ration-run, card-sharps, ore-samples], red.active-jobs: [], question: turn }

  - name: A warrant on a job with no challenge leaves you solid with Static Jo
    covers: [FF-BLU-21]
    steps:
      - set: { red.solid: [static-jo], red.hand: [ledger-job], red.at: brine-dock }
      - set: { decks.misbehave: [tripped-alarm], dice: [1] }
      - work: ledger-job
      - choose: cut-the-wire
      - expect: { red.warrants: 1, red.solid: [static-jo] }
