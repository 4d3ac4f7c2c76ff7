# A table to play. In VS Code, run "Orrery: Playtest"; in a terminal, `orrery play my-game.scenario.yaml`.
# Change anything here or in the pack, and the table follows.
format: 1
game: space-borne
name: My game
packs: [./my-expansion.pack.yaml]
mode: rookie # or intermediate, pro
variant: coop # or semi-coop, family
seed: 7 # another seed deals another galaxy

players:
  - { color: red, pilot: jack }
  - { color: blue, pilot: ryder }

# A place is ring x 100 + position, clockwise from north. Tiles that are not pinned are dealt.
galaxy:
  tiles:
    401: red-planet
    201: solar-sail

# Changes to the position after set-up.
given:
  red.bonus: [lucky-wrench]
