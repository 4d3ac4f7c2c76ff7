# Two players in the shop, with a budget of 20. Red leads.
format: 1
game: space-mercenaries
name: The shop
players: 2
given: { leader: red }
