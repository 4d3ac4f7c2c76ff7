# Basic Training: a table with no rules, for practising flicks.
format: 1
game: space-borne
name: Basic Training
mode: rookie
variant: training
players: 2
