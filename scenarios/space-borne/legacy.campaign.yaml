# A legacy campaign on the standard game. Copy this file and put your own names in.
format: 1
name: Legacy campaign
scenario: orrery:space-borne/standard
players: [Player one, Player two, Player three, Player four]

# Orrery adds each game here when you record it.
games: []
