# A table to play. In VS Code, run "Orrery: Playtest"; in a terminal, `orrery play my-game.scenario.yaml`.
# Change anything here or in the pack, and the table follows.
format: 1
game: firefly
name: My game
packs: [./my-expansion.pack.yaml] # Add orrery:firefly/blue-sun, or another of the four expansions.
story: stake-a-claim
seed: 7 # another seed shuffles the decks another way
players: 2

# Changes to the position at set-up. Whatever is not given here, the players choose.
given:
  turn: red
  red.ship: magpie
  red.crew: [ida-marsh, tinker-joss]
  red.at: rust-moon
  red.hand: [scrap-run]
  red.considering: []
  blue.ship: second-wind
  blue.crew: [cato-venn]
  blue.at: tallow
  blue.considering: []
