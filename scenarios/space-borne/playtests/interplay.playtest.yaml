# Where effects meet each other and the rules.
format: 1
scenario: ./plain.scenario.yaml
playtests:
  - name: A card that is cancelled as it is played is discarded with no effect
    with:
      cards: { veto: { deck: events, play: { before: played, whose: other }, effect: [cancel] } }
    steps:
      - set: { red.shields: 1, red.bonus: [spare-plating], blue.hand: [veto] }
      - play: spare-plating
      - play: veto
      - expect: { red.shields: 1, red.bonus: [], discards.bonus: [spare-plating], question: turn }

  - name: A modifier on actions counts in the turn under way, and no longer
    with:
      cards: { rush: { deck: events, effect: [{ modify: { rule: actions, by: 2, until: turn-end } }] } }
    steps:
      - set: { red.hand: [rush] }
      - repair
      - play: rush
      - expect: { red.actions: 5 }
      - end-turn
      - end-turn
      - expect: { turn: red, red.actions: 4 }

  - name: A goal about you is met by any player, in anyone's turn
    with:
      goals: { rich: { outcome: won, winners: you, if: { fact: you.flags, above: 3 } } }
    steps:
      - set: { blue.flags: 4 }
      - repair
      - expect: { outcome: won, winners: [blue] }

  - name: An interrupt knows which card is about to be drawn
    with:
      abilities: [{ before: draw, if: { fact: event.card, is: green }, effect: [cancel] }]
    steps:
      - flick: { to: 405 }
      - end-turn
      - expect: { red.hand: [], decks.coordinates.size: 8 }

  - name: A power hears a rest on blank Open Space too
    with:
      powers:
        { drag: { abilities: [{ when: rest-here, effect: [{ roll: 4 }, { damage: { amount: { fact: die } } }] }] } }
    steps:
      - set: { dice: [3] }
      - flick: { to: 201 }
      - expect: { red.shields: 1 }

  - name: A card's id may be a number
    with: { cards: { 7: { deck: bonus, effect: [{ repair: 1 }] } } }
    steps:
      - set: { red.bonus: [7], red.shields: 0 }
      - play: "7"
      - expect: { red.shields: 1 }

  - name: A ship that one ability of a tile loses is not lost again by the next
    with:
      tiles:
        {
          maw:
            {
              kind: hazard,
              abilities: [{ when: rest-here, effect: [{ damage: 9 }] }, { when: rest-here, effect: [{ damage: 9 }] }],
            },
        }
      galaxy: { tiles: { 201: maw } }
    steps:
      - flick: { to: maw }
      - expect: { red.pilots: 2, red.shields: 4 }

  - name: A ship that is lost before it comes to rest starts again at home
    with: { abilities: [{ before: rest, effect: [{ damage: 9 }] }] }
    steps:
      - flick: { to: 201 }
      - expect: { red.pilots: 2, red.at: 401 }

  - name: Two enemies on one tile each force a battle
    with:
      tokens: { lurker: { abilities: [{ when: rest-here, effect: [{ battle: { enemy: lurker, target: near } }] }] } }
      galaxy: { tiles: { 201: mother-ship } }
    steps:
      - set: { lurker.at: 201 }
      - flick: { to: 201, offset: [0, -30] }
      - expect: { enemy: mother-ship }
      - flick: { to: target }
      - expect: { enemy: lurker }

  - name: A fresh turn set during a black hole recovery leaves no ship on a missing tile
    steps:
      - set: { blue.at: 0, red.recons: 1, decks.coordinates: [black-hole] }
      - end-turn
      - expect: { target: black-hole }
      - set: { turn: blue }
      - expect: { blue.at: 101, target: none }

  - name: Nothing at the game's end can start it again
    with:
      goals: { quick: { outcome: won, when: repair } }
      abilities: [{ when: game-end, effect: [grow-black-hole, { battle: { enemy: ghost, target: near } }] }]
    steps:
      - set: { stage: 4, red.flags: 1 }
      - repair
      - expect: { outcome: won, stage: 4, question: none }

  - name: Taking a flick back gives back the uses spent since, but for its own
    with:
      players: [{ color: red, pilot: jack, stickers: [time-warp] }, { color: blue, pilot: ryder }]
    steps:
      - flick: { to: 201 }
      - use: fifth-action
      - use: time-warp
      - use: fifth-action
      - flick: { to: 201 }
      - refuse: { use: time-warp }

  - name: Cancelling the turn's end does not prolong what lasts until it
    with:
      abilities: [{ before: turn-end, effect: [cancel] }]
    steps:
      - set: { red.bonus: [wide-lens] }
      - play: wide-lens
      - end-turn
      - end-turn
      - flick: { to: 404 }
      - expect: { red.recons: 0 }
