# The family game: one mission a turn, against the timer.
format: 1
game: space-borne
name: Mission Accomplished
mode: rookie
variant: family
seed: 1
players: 4
# For the harder game, add `starting-stage: 2`; for the advanced one, `strike-damage: [1]`.
rules: {}
