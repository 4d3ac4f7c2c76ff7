format: 1
game: firefly
name: Everything
packs:
  - orrery:firefly/pirates-and-bounty-hunters
  - orrery:firefly/crime-and-punishment
  - orrery:firefly/blue-sun
  - orrery:firefly/kalidasa
players: 4
story: clear-the-debt
