# The table of most playtests: two players, known planets, and Red about to move.
# Nothing is drawn in later turns, so that no card gets in the way.
format: 1
game: smugglers
name: Plain table
players: 2
rules: { destiny-draws: 0 }
given:
  turn: red
  slots: [arden, belos, cyra, dorn, eska, fenn]
  planet-deck: [gault, hesper, ilo, jorv]
  phase: move
