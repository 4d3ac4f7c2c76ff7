# Sector Survey is our name for a published game that has no title. Orrery is unofficial.
#
# Figures are the published ones unless marked "stand-in". A stand-in is this project's own, for a
# component that the rules do not list. If you own the game, patch the real values in with a pack
# of your own. All wording is ours. docs/sector-survey/reference.md explains every setting.
format: 1
game: sector-survey
name: Sector Survey

rules:
  # Set-up
  first-player: random
  free-stations: 1
  starting-cards: 0
  ownership-bases: 12
  pegs: 50

  # Moving
  pieces-per-turn: 1
  move-bonus: 0
  entry-steps: 1
  friends-share: true # ruling

  # Mapping
  mappings-per-turn: 1 # ruling
  map-bonus: 0
  waiting-ships-map: false # ruling
  scan-cards: 1
  revealed-cards: 0

  # Technology
  discount: 0
  cards-any-time: false # ruling
  upgrades-stack: true # ruling
  upgrades-mid-move: true # ruling
  new-pieces-act: true # ruling

  # Winning
  survey-size: 4
  mastery-size: 6
  stations-are-ships: true # ruling
  stall-turns: 30 # ruling
  turn-limit: 1000 # stand-in

goals:
  every-type:
    name: Every type
    rule: SS-WIN-1
    text: Enough of every type of resource is mapped.
    outcome: won
    winners: you
    if: { fact: you.surveyed-all, is: true }
  two-types:
    name: Two types
    rule: SS-WIN-2
    text: Two types of resource are mastered.
    outcome: won
    winners: you
    if: { fact: you.mastered-types, above: 1 }
  four-ships:
    name: Four ships
    rule: SS-WIN-3
    text: Four more ships are deployed.
    outcome: won
    winners: you
    if: { fact: you.deployed, above: 3 }
  mixed-fleet:
    name: Mixed fleet
    rule: SS-WIN-4
    text: Another Fighter, Dreadnaught and Engineer are deployed.
    outcome: won
    winners: you
    if:
      all:
        - { fact: you.deployed.fighter, above: 0 }
        - { fact: you.deployed.dreadnaught, above: 0 }
        - { fact: you.deployed.engineer, above: 0 }
  two-stations:
    name: Two Stations
    rule: SS-WIN-5
    text: Two Stations are deployed.
    outcome: won
    winners: you
    if: { fact: you.deployed.station, above: 1 }
  most-pegs:
    name: Most pegs
    rule: SS-RULING-12
    text: The survey has stalled, and most pegs wins.
    outcome: won
    winners: { player: any, where: { fact: it.lead, above: 0 } }
    when: turn-end
    if: { all: [{ fact: stalled, is: true }, { not: { fact: you.lead, is: 0 } }] }
  equal-pegs:
    name: Equal pegs
    rule: SS-RULING-12
    text: The survey has stalled, and the pegs are level.
    outcome: drawn
    when: turn-end
    if: { all: [{ fact: stalled, is: true }, { fact: you.lead, is: 0 }] }

# The Fighter's Map and the other ships' Move and Map are stand-ins.
pieces:
  fighter: { move: 3, map: 0, supply: 5, start: 1 }
  dreadnaught: { move: 2, map: 1, supply: 5, start: 1 }
  engineer: { move: 1, map: 2, supply: 5, start: 1 }
  station: { station: true, map: 1, supply: 3 }

resource-types:
  solid: { hue: 25 }
  liquid: { hue: 195 }
  gas: { hue: 285 }
  energy: { hue: 55 }

# Six of each type is published. Every name is a stand-in but Pure Water, Liquid Fuels and Nuclear Power.
resources:
  iron-ore: { type: solid, count: 3 }
  crystal: { type: solid, count: 3 }
  pure-water: { type: liquid, count: 3 }
  liquid-fuels: { type: liquid, count: 3 }
  hydrogen: { type: gas, count: 3 }
  helium: { type: gas, count: 3 }
  nuclear-power: { type: energy, count: 3 }
  solar-power: { type: energy, count: 3 }

# A stand-in, but for the number of spots.
board:
  columns: 11
  rows: 11
  spots:
    b2: random
    d2: random
    f2: random
    h2: random
    j2: random
    b4: random
    d4: random
    f4: random
    h4: random
    j4: random
    b6: random
    d6: random
    h6: random
    j6: random
    b8: random
    d8: random
    f8: random
    h8: random
    j8: random
    b10: random
    d10: random
    f10: random
    h10: random
    j10: random
  entries:
    d1: first
    e1: first
    f1: first
    g1: first
    h1: first
    d11: second
    e11: second
    f11: second
    g11: second
    h11: second

decks:
  technology: { hand: hand, empty: nothing }

# Stand-ins, but for the size of the deck, the two Station cards, and Fighter +1 Map with what it requires.
cards:
  fighter-map:
    name: Fighter +1 Map
    deck: technology
    count: 3
    tags: [upgrade]
    requires: { liquid: 2, energy: 2 }
    text: Your Fighters get +1 Map.
    effect:
      - upgrade-map: { piece: fighter }
  fighter-move:
    name: Fighter +1 Move
    deck: technology
    count: 2
    tags: [upgrade]
    requires: { gas: 2, energy: 1 }
    text: Your Fighters get +1 Move.
    effect:
      - upgrade-move: { piece: fighter }
  dreadnaught-map:
    name: Dreadnaught +1 Map
    deck: technology
    count: 2
    tags: [upgrade]
    requires: { solid: 2, energy: 1 }
    text: Your Dreadnaughts get +1 Map.
    effect:
      - upgrade-map: { piece: dreadnaught }
  dreadnaught-move:
    name: Dreadnaught +1 Move
    deck: technology
    count: 2
    tags: [upgrade]
    requires: { solid: 1, liquid: 2 }
    text: Your Dreadnaughts get +1 Move.
    effect:
      - upgrade-move: { piece: dreadnaught }
  engineer-map:
    name: Engineer +1 Map
    deck: technology
    count: 2
    tags: [upgrade]
    requires: { solid: 2, gas: 2 }
    text: Your Engineers get +1 Map.
    effect:
      - upgrade-map: { piece: engineer }
  engineer-move:
    name: Engineer +1 Move
    deck: technology
    count: 2
    tags: [upgrade]
    requires: { liquid: 1, gas: 2 }
    text: Your Engineers get +1 Move.
    effect:
      - upgrade-move: { piece: engineer }
  deploy-fighter:
    deck: technology
    count: 3
    tags: [deployment]
    requires: { liquid: 2, gas: 4, energy: 2 }
    text: Deploy a Fighter to your Deployment Zone.
    effect:
      - deploy: { piece: fighter }
  deploy-dreadnaught:
    deck: technology
    count: 3
    tags: [deployment]
    requires: { solid: 4, liquid: 2, energy: 2 }
    text: Deploy a Dreadnaught to your Deployment Zone.
    effect:
      - deploy: { piece: dreadnaught }
  deploy-engineer:
    deck: technology
    count: 3
    tags: [deployment]
    requires: { solid: 2, liquid: 4, gas: 2 }
    text: Deploy an Engineer to your Deployment Zone.
    effect:
      - deploy: { piece: engineer }
  deploy-station:
    deck: technology
    count: 2
    tags: [deployment]
    requires: { solid: 3, gas: 3, energy: 4 }
    text: Deploy a Station on any square. (Not onto another Station. Enemy ships there return to their Deployment Zone.)
    effect:
      - deploy: { piece: station }
