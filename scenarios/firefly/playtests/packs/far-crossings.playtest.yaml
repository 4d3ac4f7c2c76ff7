# Where two rules meet, with both map packs.
format: 1
scenario: ./whole-map.scenario.yaml
playtests:
  - name: A sector is scanned once in a Fly
    covers: [FF-BLU-15]
    steps:
      - set: { red.at: quarry, red.upgrades: [long-ear], cutters: [ash-reach, cinderfall, west-gap], dice: [2] }
      - scan: boneyard
      - { refuse: { scan: boneyard }, because: FF-BLU-15 }

  - name: A Corvette that steps out and back is no new meeting
    covers: [FF-RULING-6]
    steps:
      - set: { blue.at: mule-creek, corvette: mule-creek, blue.warrants: 1, decks.border-nav: [corvette-sighted] }
      - burn: north-drift
      - choose: slag-run
      - choose: mule-creek
      - expect: { blue.warrants: 1, corvette: mule-creek }

  - name: An Evade rolls for no alert tokens
    covers: [FF-FLY-5]
    steps:
      - set: { decks.border-nav: [rock-shoal], reaver-alerts: [sorrel] }
      - burn: north-drift
      - choose: veer-off
      - choose: sorrel
      - expect: { red.at: sorrel, reaver-alerts: [sorrel] }

  - name: Bait cannot put a Cutter in the Corvette's sector
    covers: [FF-RULING-10]
    steps:
      - set: { cutters: [ash-reach], corvette: narrows, decks.border-nav: [blood-in-the-water] }
      - burn: north-drift
      - { refuse: { choose: narrows }, because: FF-NPC-5 }
      - choose: slag-run

  - name: A warrant on a bonus opportunity ends its job
    covers: [FF-KAL-13, FF-WORK-12]
    with:
      cards:
        sideline:
          deck: pell
          type: job
          kinds: [salvage]
          site: kiln
          opportunity: { site: tallow, pay: 500, test: { skill: tech, results: [{ outcome: warrant }] } }
    steps:
      - set: { red.active-jobs: [sideline] }
      - opportunity: sideline
      - expect: { red.active-jobs: [], red.warrants: 1, red.money: 3000 }

  - name: A challenge's needs hold at the drop-off too
    covers: [FF-BLU-19]
    with: { cards: { dare: { deck: static-jo, type: challenge, needs: { fight: 9 }, pay: 100 } } }
    steps:
      - set:
          {
            red.at: dry-fork,
            red.cargo: 2,
            red.active-jobs: [ration-run],
            red.loaded-jobs: [ration-run],
            red.challenges: [dare],
          }
      - { refuse: { work: ration-run }, because: FF-WORK-5 }
