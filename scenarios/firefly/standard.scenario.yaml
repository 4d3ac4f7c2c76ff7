format: 1
game: firefly
name: Clear the Debt
players: 4
story: clear-the-debt
