format: 1
scenario: ./plain.scenario.yaml
x-three: &three
  players: [{ color: red, pilot: elvira }, { color: blue, pilot: ryder }, { color: green, pilot: josian }]
  given: { green.hand: [], green.bonus: [] }
playtests:
  - name: Pirate Holiday skips this turn's pirate cards, whoever plays it, and no later ones
    with: { rules: { pirate-track: [2] } }
    steps:
      - set: { stage: 1, blue.hand: [pirate-holiday] }
      - end-turn
      - play: pirate-holiday
      - expect: { turn: blue, pirates: {}, decks.pirates.size: 6, discards.events: [pirate-holiday] }
      - end-turn
      - expect: { pirates: { green-moon: 1, yellow-moon: 1 } }

  - name: Supply Convoy gives each player a shield and a weapon
    steps:
      - set: { red.hand: [supply-convoy], red.shields: 1, red.weapons: 4, blue.shields: 2, blue.weapons: 0 }
      - play: supply-convoy
      - expect: { red.shields: 2, red.weapons: 4, blue.shields: 3, blue.weapons: 1, red.actions: 4 }

  - name: Tanker Run refuels the chosen player, who may be its holder
    steps:
      - set: { red.hand: [tanker-run, tanker-run], red.fuel: 5, blue.at: 203, blue.fuel: 0, blue.reserve: 0 }
      - play: tanker-run
      - choose: blue
      - expect: { blue.fuel: 60, blue.reserve: 30, red.fuel: 5 }
      - play: tanker-run
      - choose: red
      - expect: { red.fuel: 60 }

  - name: Tapped Channel reorders the top four pirate cards
    steps:
      - set: { red.hand: [tapped-channel] }
      - play: tapped-channel
      - refuse: { choose: blue-moon }
      - choose: yellow-satellite
      - choose: green-moon
      - choose: green-satellite
      - expect: { decks.pirates: [yellow-satellite, green-moon, green-satellite, yellow-moon, blue-moon, red-moon] }

  - name: Quarrel over Loot takes one pirate from each tile with two or more
    steps:
      - set: { red.hand: [quarrel-over-loot], pirates: { 201: 1, 207: 2, 413: 3 } }
      - play: quarrel-over-loot
      - expect: { pirates: { 201: 1, 207: 1, 413: 2 }, supply.pirates: 36 }

  - name: Rendezvous warps its holder to another player's tile, in anyone's turn
    with: *three
    steps:
      - set: { blue.hand: [rendezvous] }
      - { play: rendezvous, by: blue }
      - refuse: { choose: blue }
      - choose: green
      - expect: { blue.at: green-planet, blue.landed: true, red.at: 401, turn: red }

  - name: Tight Beam gives a coordinate card to a distant player
    with: *three
    steps:
      - set: { red.hand: [tight-beam, tanker-run] }
      - refuse: { play: tight-beam }
      - set: { red.hand: [tight-beam, tanker-run, green, yellow] }
      - play: tight-beam
      - refuse: { choose: tanker-run }
      - choose: yellow
      - refuse: { choose: red }
      - choose: green
      - expect: { red.hand: [tanker-run, green], green.hand: [yellow], blue.hand: [], red.actions: 4 }

  - name: Loose Bolts stops a base from being built, and the three pirates stay
    steps:
      - set: { blue.hand: [loose-bolts], pirates.green-moon: 3 }
      - refuse: { play: loose-bolts, by: blue }
      - end-turn
      - play: loose-bolts
      - expect: { bases: [], pirates: { green-moon: 3 }, turn: blue }

  - name: Loose Bolts is not offered for a mere pirate
    steps:
      - set: { blue.hand: [loose-bolts], pirates.green-moon: 2 }
      - end-turn
      - expect: { pirates: { green-moon: 3 }, turn: blue, question: turn }

  - name: Gravity Assist gives each player a bonus card after the hole grows, and may leave the pirate deck alone
    with: { rules: { pirate-track: [0] } }
    steps:
      - set: { blue.hand: [gravity-assist], red.recons: 1, decks.coordinates: [black-hole, red] }
      - refuse: { play: gravity-assist, by: blue }
      - end-turn
      - expect: { stage: 1, deciding: [blue] }
      - set: { decks.pirates: [green-moon], discards.pirates: [red-moon] }
      - play: gravity-assist
      - decline
      - expect: { red.bonus.size: 1, blue.bonus.size: 1, decks.pirates: [green-moon], discards.pirates: [red-moon] }

  - name: Gravity Assist may shuffle the pirate deck with its discards
    with: { rules: { pirate-track: [0] } }
    steps:
      - set: { blue.hand: [gravity-assist], red.recons: 1, decks.coordinates: [black-hole, red] }
      - end-turn
      - set: { decks.pirates: [green-moon], discards.pirates: [red-moon] }
      - play: gravity-assist
      - choose: yes
      - expect: { decks.pirates.size: 2, discards.pirates: [] }

  - name: Navy Escort holds each player's damage to one at a time until the round ends
    with:
      { galaxy: { tiles: { 201: large-asteroids, 205: large-asteroids } }, tiles: { large-asteroids: { count: 2 } } }
    steps:
      - set: { red.hand: [navy-escort] }
      - play: navy-escort
      - flick: { to: 201 }
      - expect: { red.shields: 3 }
      - flick: { to: blue-planet }
      - end-turn
      - flick: { to: 205 }
      - expect: { blue.shields: 3 }
      - end-turn
      - flick: { to: 201 }
      - expect: { red.shields: 1 }

  - name: False Distress Call brings one pirate over, and gives an action for each pirate there
    steps:
      - set: { red.hand: [false-distress-call] }
      - refuse: { play: false-distress-call }
      - set: { pirates: { 401: 1, 207: 3, 208: 1 } }
      - play: false-distress-call
      - choose: 207
      - expect: { pirates: { 401: 2, 207: 2, 208: 1 }, red.actions: 6 }

  - name: False Distress Call cannot take its pirate from the holder's own tile
    steps:
      - set: { red.hand: [false-distress-call], pirates: { 401: 3 } }
      - refuse: { play: false-distress-call }
