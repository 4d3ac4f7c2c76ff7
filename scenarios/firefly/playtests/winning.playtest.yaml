# Goals and victory, and the two stand-in stories.
format: 1
scenario: ./bench.scenario.yaml
playtests:
  - name: Goals go in order, each for a Work and a token, and the last wins at once
    covers: [FF-WIN-1, FF-RULING-19]
    with: &quest
      story: quest
      stories:
        quest:
          goals:
            - site: tallow
              misbehave: 1
              test: { skill: negotiate, results: [{ outcome: botched }, { from: 4, outcome: proceed }] }
            - { site: sorrel, needs: { tech: 2 } }
    steps:
      - set: { red.at: sorrel, dice: [4] }
      - { refuse: work-goal, because: FF-WIN-1 }
      - set: { red.at: tallow }
      - work-goal
      - expect: { red.goals: 1, blue.goals: 0, actions-taken: [work], outcome: playing }
      - set: { turn: red }
      - { refuse: work-goal, because: FF-WIN-1 }
      - set: { red.at: sorrel }
      - { refuse: work-goal, because: FF-WORK-5 }
      - set: { red.crew: [wrench] }
      - work-goal
      - expect: { red.goals: 2, outcome: won, winners: [red], reason: story-finished, question: none }

  - name: A goal's Misbehave cards come before its test
    covers: [FF-WIN-2]
    with: *quest
    steps:
      - set: { decks.misbehave: [fork], dice: [4] }
      - work-goal
      - expect: { question: option, dice: [4] }
      - choose: quit
      - expect: { red.goals: 0, dice: [4] }

  - name: A goal gets no job-only ability, and owes no cut
    covers: [FF-WIN-3]
    with:
      <<: *quest
      rules: { misbehave-bonus: 1 }
      cards:
        extra:
          abilities:
            - { if: { fact: you.on-job, is: true }, modify: { rule: negotiate-bonus, by: 5 } }
            - { if: { fact: you.on-job, is: true }, modify: { rule: tech-bonus, by: 5 } }
            - { when: work, effect: [{ gain-money: 1 }] }
    steps:
      - set: { red.crew: [extra], dice: [4] }
      - work-goal
      - expect: { roll-total: 4, cards-drawn: [pass], red.goals: 1, red.money: 3000, question: turn }
      - set: { turn: red, red.at: sorrel }
      - { refuse: work-goal, because: FF-WORK-5 }

  - name: After a botch or a warrant, a goal is retried next turn
    covers: [FF-WIN-4]
    with: *quest
    steps:
      - set: { red.active-jobs: [haul], red.solid: [teague], decks.misbehave: [fumble, busted, pass], dice: [4] }
      - work-goal
      - refuse: work-goal
      - end-turn
      - end-turn
      - work-goal
      - expect: { red.warrants: 1, red.goals: 0, red.active-jobs: [haul], red.solid: [teague] }
      - end-turn
      - end-turn
      - work-goal
      - expect: { red.goals: 1 }

  - name: A story with goals and a victory needs both
    covers: [FF-WIN-1]
    with: { story: both, stories: { both: { goals: [{ site: tallow }], victory: { fact: you.money, above: 3000 } } } }
    steps:
      - set: { blue.money: 5000 }
      - work-goal
      - set: { turn: red }
      - { refuse: work-goal, because: FF-WIN-1 }
      - make-work
      - expect: { winners: [red] }

  - name: A story is won out of turn too
    covers: [FF-RULING-19]
    steps:
      - set: { blue.at: tallow, blue.money: 9900 }
      - propose: { to: blue, give: { money: 100 } }
      - choose: yes
      - expect: { outcome: won, winners: [blue] }

  - name: Clear the Debt is won by holding $10000
    covers: [FF-WIN-1, FF-RULING-19]
    steps:
      - { refuse: work-goal, because: FF-WIN-1 }
      - set: { red.money: 9799, blue.money: 9800 }
      - make-work
      - expect: { story: clear-the-debt, outcome: playing }
      - end-turn
      - make-work
      - expect: { outcome: won, winners: [blue] }

  - name: Three Dry Wells is won by its three goals
    covers: [FF-WIN-1]
    with: &wells { story: three-dry-wells }
    steps:
      - set: { red.at: verity, red.crew: [wrench, brawler], red.gear: [knife], red.money: 4400, dice: [5, 5, 5] }
      - work-goal
      - expect: { red.goals: 1, cards-drawn: [pass] }
      - set: { turn: red, red.at: sorrel }
      - work-goal
      - expect: { red.goals: 2, cards-drawn: [pass, pass] }
      - set: { turn: red, red.at: dry-fork }
      - work-goal
      - choose: 4
      - expect: { outcome: won, winners: [red], red.money: 0 }

  - name: Each goal of Three Dry Wells fails one point short
    with: *wells
    steps:
      - set: { red.at: verity, red.crew: [wrench, brawler], red.money: 3999, dice: [4, 5, 5] }
      - work-goal
      - expect: { red.goals: 0 }
      - set: { turn: red, red.at: sorrel, red.goals: 1 }
      - work-goal
      - choose: wrench
      - expect: { red.goals: 1, removed: [wrench] }
      - set: { turn: red, red.at: dry-fork, red.goals: 2 }
      - { refuse: work-goal, because: FF-WIN-1 }
      - set: { red.money: 4300 }
      - work-goal
      - choose: 3
      - expect: { red.goals: 2, red.money: 4000 }

  - name: A goal whose cost has gone on bribes is not met
    with: *wells
    steps:
      - set: { red.at: dry-fork, red.goals: 2, red.money: 4000, dice: [5] }
      - work-goal
      - choose: 4
      - expect: { red.goals: 2, red.money: 3600, outcome: playing }
