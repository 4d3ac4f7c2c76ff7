# Dark Nebula: a sample expansion, wholly our own. A belt of rubble splits the sector, a pair of
# wormholes joins its flanks, and Dark Matter lies at the centre. Scans now charge a battery.
format: 1
game: sector-survey
name: Dark Nebula

board:
  spots:
    f6: dark-matter
  tokens:
    c6: rubble
    e6: rubble
    g6: rubble
    i6: rubble
    f5: nebula
    f7: nebula
    a6: wormhole
    k6: wormhole
    c3: observatory
    i9: observatory

counters:
  charge: { per: player, max: 4 }

tokens:
  rubble:
    supply: 8
    blocks: true
    hue: 30
    flavor: Nothing flies through it, and nothing sees through it.
  nebula:
    supply: 2
    hue: 280
    text: When you step here, lose 1 charge.
    abilities:
      - when: step
        effect:
          - add: { you.charge: -1 }
  wormhole:
    supply: 2
    hue: 170
    text: When you step here, choose another wormhole, then warp there.
    abilities:
      - when: step
        effect:
          - pick: { token: wormhole, as: there, where: { not: { fact: there, is: here } } }
          - warp: { to: there }
  observatory:
    supply: 2
    hue: 50
    text: You get +1 Map here.
    abilities:
      - modify: { rule: map-bonus, by: 1 }

pieces:
  probe: { move: 5, map: 0, supply: 2 }

resources:
  dark-matter:
    type: energy
    count: 0
    text: At the start of your turn, gain 1 charge.
    abilities:
      - when: turn-start
        effect:
          - add: { you.charge: 1 }

powers:
  battery:
    text: When you scan a resource, gain 1 charge.
    abilities:
      - when: scan
        effect:
          - add: { you.charge: 1 }
  overcharge:
    text: Once a turn, pay 4 charge to map 1 more time this turn.
    abilities:
      - when: activated
        uses: once-a-turn
        cost: { charge: 4 }
        effect:
          - modify: { rule: mappings-per-turn, by: 1, until: turn-end }

cards:
  deploy-probe:
    deck: technology
    count: 2
    tags: [deployment]
    requires: { gas: 2, energy: 2 }
    text: Deploy a Probe to your Deployment Zone.
    effect:
      - deploy: { piece: probe }
  afterburner:
    deck: technology
    count: 2
    requires: { liquid: 1 }
    text: Your ships get +2 Move this turn.
    effect:
      - modify: { rule: move-bonus, by: 2, until: turn-end }
  deep-scan:
    deck: technology
    requires: { energy: 2, solid: 1 }
    text: Choose a revealed resource, then map it.
    effect:
      - pick: { tile: revealed-resource, as: there }
      - map: { at: there }
  spyglass:
    deck: technology
    text: Choose a hidden resource and reveal it, then draw a Technology card.
    effect:
      - pick: { tile: hidden-resource, as: there }
      - reveal: { at: there }
      - draw: { deck: technology }
  tractor-beam:
    deck: technology
    requires: { solid: 2, gas: 1 }
    text: Choose any ship and recall it.
    effect:
      - pick: { tile: any-ship, as: there }
      - recall: { at: there }
  jammer:
    deck: technology
    requires: { gas: 1, energy: 1 }
    text: Play when another player would scan a resource. Cancel it. (Their peg stays, but they draw no card.)
    play: { before: scan, whose: other }
    effect:
      - cancel
  salvage-rig:
    deck: technology
    tags: [upgrade]
    requires: { solid: 1, liquid: 1 }
    text: When you deploy a piece, draw a Technology card.
    abilities:
      - when: deploy
        effect:
          - draw: { deck: technology }

goals:
  # The two Probes would make four ships too easy.
  four-ships:
    name: Five ships
    text: Five more ships are deployed.
    if: { fact: you.deployed, above: 4 }
  power-grid:
    name: Power grid
    text: All seven sources of Energy are mapped.
    outcome: won
    winners: you
    if: { fact: you.energy, above: 6 }
