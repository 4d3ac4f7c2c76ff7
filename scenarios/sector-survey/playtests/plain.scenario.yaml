# The table that most playtests start from: Red opens from the south, there is no free Station,
# and the resources lie in columns by type, with the spare ones down the middle.
format: 1
game: sector-survey
name: Plain sector
rules:
  first-player: red
  free-stations: 0
board:
  spots:
    b2: iron-ore
    b4: iron-ore
    b6: iron-ore
    b8: crystal
    b10: crystal
    f8: crystal
    d2: pure-water
    d4: liquid-fuels
    d6: pure-water
    d8: liquid-fuels
    d10: pure-water
    f10: liquid-fuels
    h2: hydrogen
    h4: hydrogen
    h6: hydrogen
    h8: helium
    h10: helium
    f2: helium
    j2: nuclear-power
    j4: nuclear-power
    j6: nuclear-power
    j8: solar-power
    j10: solar-power
    f4: solar-power
