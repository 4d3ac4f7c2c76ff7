# The run from Brix to Koroth.
format: 1
scenario: ./plain.scenario.yaml
playtests:
  - name: Brix sells any number at 500 each, with no rolls, as far as Pods allow
    covers: [SG-WIN-1, SG-RULING-12]
    steps:
      - set: { red.at: brix, red.pods: 9, red.credits: 6000, dice: [1] }
      - land
      - buy: brix-weapons
      - expect: { offer.price: 500 }
      - { refuse: { accept: 10 }, because: SG-PLANET-5 }
      - accept: 9
      - expect: { red.credits: 1500, red.brix-weapons: 9, dice: [1] }

  - name: Five are plain Weapons, and start no run
    covers: [SG-WIN-2, SG-RULING-12]
    steps:
      - set: { red.at: brix, red.pods: 6, red.credits: 3000 }
      - land
      - buy: brix-weapons
      - accept: 5
      - expect: { red.weapons: 5, red.brix-weapons: 0, red.run: 0 }

  - name: "Worked case 6: bought on turn 20, and through on turn 22 with a bribe"
    covers: [SG-WIN-2, SG-WIN-3, SG-WIN-5, SG-RULING-11]
    steps:
      - set: { round: 20, red.at: brix, red.pods: 6, red.lightspeed: 6, red.credits: 4000 }
      - land
      - buy: brix-weapons
      - accept: 6
      - expect: { red.run: 2 }
      - draw
      - end-turn
      - draw
      - move: G-041
      - end-turn
      - draw
      - end-turn
      - draw
      - move: koroth
      - set: { dice: [2, 5] }
      - land
      - expect: { round: 22, dice: [2, 5] }
      - { refuse: { bribe: 2 }, because: SG-WIN-5 }
      - bribe: 1
      - choose: 5
      - expect: { outcome: won, reason: koroth-run, winners: [red], red.credits: 0 }

  - name: The die that is picked is the one that counts
    covers: [SG-WIN-5]
    steps:
      - set: { red.at: koroth, red.pods: 6, red.brix-weapons: 6, red.run: 1, red.credits: 2000, dice: [2, 5, 6] }
      - land
      - bribe: 2
      - choose: 2
      - expect: { outcome: playing, red.cargo: [], red.bounty: 500, red.run: 0, red.credits: 0 }

  - name: Only Koroth takes bribes
    covers: [SG-WIN-5]
    steps:
      - set: { red.at: brix, red.bounty: 500, red.credits: 2000, dice: [5] }
      - land
      - expect: { question: planet, red.credits: 2000 }

  - name: A setting lets any planet take them
    covers: [SG-WIN-5]
    with: { rules: { bribes-anywhere: true } }
    steps:
      - set: { red.at: brix, red.bounty: 500, red.credits: 2000 }
      - land
      - expect: { question: bribe }

  - name: Koroth is a Military port, so a 4 fails, and there is time to try again
    covers: [SG-WIN-3, SG-WIN-4, SG-RULING-15]
    steps:
      - set: { red.at: koroth, red.pods: 6, red.brix-weapons: 6, red.run: 2, dice: [4, 5] }
      - land
      - expect: { outcome: playing, red.run: 1 }
      - draw
      - end-turn
      - draw
      - land
      - expect: { winners: [red] }

  - name: A setting allows one try
    covers: [SG-RULING-15]
    with: { rules: { run-retries: false } }
    steps:
      - set: { red.at: koroth, red.pods: 6, red.brix-weapons: 6, red.run: 2, dice: [4] }
      - land
      - expect: { red.run: 0, red.weapons: 6 }

  - name: Late Brix Weapons are plain Weapons, and win nothing
    covers: [SG-WIN-3, SG-WIN-6]
    steps:
      - set: { red.at: L-043, red.pods: 6, red.brix-weapons: 6, red.run: 1 }
      - end-turn
      - expect: { red.weapons: 6, red.brix-weapons: 0, red.run: 0 }
      - draw
      - end-turn
      - draw
      - move: koroth
      - set: { dice: [6] }
      - land
      - expect: { outcome: playing, question: planet }

  - name: Six must still be aboard
    covers: [SG-RULING-11]
    steps:
      - set: { red.at: koroth, red.pods: 6, red.brix-weapons: 5, red.run: 2, dice: [6] }
      - land
      - expect: { outcome: playing, question: planet }

  - name: A turn missed in a wormhole counts against the run
    covers: [SG-RULING-11]
    steps:
      - set: { turn: red, red.at: none, red.pods: 6, red.brix-weapons: 6, red.run: 2, dice: [6] }
      - leave-wormhole
      - expect: { red.run: 1 }

  - name: A setting stops the clock for it
    covers: [SG-RULING-11]
    with: { rules: { missed-turns-count: false } }
    steps:
      - set: { turn: red, red.at: none, red.pods: 6, red.brix-weapons: 6, red.run: 2, dice: [6] }
      - leave-wormhole
      - expect: { red.run: 2 }

  - name: Brix Weapons that are traded or looted are plain Weapons
    covers: [SG-RULING-12]
    steps:
      - set: { blue.pods: 7, blue.brix-weapons: 7, blue.run: 2, dice: [6, 1, 6, 1, 6, 6] }
      - meet: blue
      - propose: { take: { goods: [brix-weapons] } }
      - choose: yes
      - attack
      - choose: fight
      - choose: goods
      - choose: brix-weapons
      - decline
      - expect: { red.cargo: [weapons, weapons], blue.brix-weapons: 5 }

  - name: Brix Weapons are illegal wherever Weapons are
    covers: [SG-RULING-12]
    steps:
      - set: { red.at: arden, red.pods: 6, red.brix-weapons: 6, red.run: 2, dice: [1] }
      - land
      - expect: { red.cargo: [], red.run: 0 }
