format: 1
scenario: ./plain.scenario.yaml
x-cards: &cards
  field-repairs: { deck: events, effect: [{ repair: 1 }] }
  calm-skies: { deck: events, effect: [{ modify: { rule: pirate-track, to: [0], until: turn-end } }] }
  long-lens: { deck: bonus, effect: [{ modify: { rule: recon-distance, by: -1 } }] }
  ceasefire: { deck: bonus, effect: [{ modify: { rule: pirate-track, to: [0] } }] }
playtests:
  - name: The first bonus card is free, the second takes an action and there is no third
    covers: [SB-CARD-1]
    steps:
      - set: { red.bonus: [spare-plating, spare-plating, spare-plating], red.shields: 0 }
      - play: spare-plating
      - expect: { red.actions: 4, red.shields: 2 }
      - play: spare-plating
      - expect: { red.actions: 3, red.shields: 4 }
      - set: { red.shields: 0 }
      - { refuse: { play: spare-plating }, because: SB-CARD-1 }
      - end-turn
      - end-turn
      - play: spare-plating
      - expect: { red.actions: 4, red.shields: 2 }

  - name: With no action left only the free bonus card can be played
    covers: [SB-CARD-1]
    steps:
      - set: { red.bonus: [spare-plating, spare-plating], red.shields: 0, red.actions: 0 }
      - play: spare-plating
      - { refuse: { play: spare-plating }, because: SB-CARD-1 }

  - name: A bonus card cannot be played in another player's turn
    covers: [SB-CARD-1]
    steps:
      - set: { blue.bonus: [spare-plating], blue.shields: 0 }
      - { refuse: { play: spare-plating }, by: blue, because: SB-CARD-1 }

  - name: A bonus card waits for the turn after the one that earned it
    covers: [SB-CARD-2]
    steps:
      - set: { red.shields: 0 }
      - flick: { to: 506 }
      - { refuse: { play: spare-plating }, because: SB-CARD-2 }
      - end-turn
      - end-turn
      - play: spare-plating
      - expect: { red.shields: 2 }

  - name: Earning a bonus card does not hold back an older copy of it
    covers: [SB-CARD-2]
    steps:
      - set: { red.shields: 0, red.bonus: [spare-plating] }
      - flick: { to: 506 }
      - play: spare-plating
      - { refuse: { play: spare-plating }, because: SB-CARD-2 }

  - name: A bonus card repairs only its player, even on a shared planet
    covers: [SB-CARD-3]
    steps:
      - set: { red.bonus: [spare-plating], red.shields: 1, blue.shields: 1, blue.at: red-planet }
      - play: spare-plating
      - expect: { red.shields: 3, blue.shields: 1 }

  - name: A bonus card's modifier holds only for its player
    covers: [SB-CARD-3]
    with: { cards: *cards }
    steps:
      - set: { red.bonus: [long-lens], blue.at: red-planet }
      - play: long-lens
      - end-turn
      - flick: { to: 404 }
      - expect: { blue.recons: 0 }
      - end-turn
      - flick: { to: 404 }
      - expect: { red.recons: 1 }

  - name: A bonus card whose effect is on the whole game holds in everyone's turn
    covers: [SB-CARD-3]
    with: { cards: *cards }
    steps:
      - set: { red.bonus: [ceasefire] }
      - play: ceasefire
      - end-turn
      - end-turn
      - expect: { turn: red, pirates: {} }

  - name: Event cards are free, unlimited and leave the free bonus card unused
    covers: [SB-CARD-4]
    with: { cards: *cards }
    steps:
      - set: { red.hand: [field-repairs, field-repairs, field-repairs], red.bonus: [spare-plating], red.shields: 0 }
      - play: field-repairs
      - play: field-repairs
      - play: field-repairs
      - expect: { red.shields: 3 }
      - play: spare-plating
      - expect: { red.actions: 4 }

  - name: An event card can be played at any decision of another player's turn
    covers: [SB-CARD-4, SB-RULING-27]
    with: { cards: *cards }
    steps:
      - set: { blue.hand: [field-repairs, field-repairs, field-repairs], blue.shields: 0 }
      - set: { red.hand: [red, red, red, red, blue, blue, blue, blue] }
      - { play: field-repairs, by: blue }
      - flick: { to: 601 }
      - { play: field-repairs, by: blue }
      - expect: { question: mission, blue.shields: 2 }
      - flick: { to: target }
      - end-turn
      - { play: field-repairs, by: blue }
      - expect: { question: discard, deciding: [red], blue.shields: 3 }

  - name: Each holder of an event card is asked once more just before the pirate phase
    covers: [SB-RULING-27]
    with: { cards: *cards, rules: { pirate-track: [1] } }
    steps:
      - set: { red.hand: [calm-skies], blue.hand: [calm-skies] }
      - end-turn
      - expect: { question: last-call, deciding: [red], pirates: {} }
      - decline
      - expect: { question: last-call, deciding: [blue], pirates: {} }
      - decline
      - expect: { turn: blue, question: turn, pirates: { 414: 1 } }

  - name: An event card can be played in the turn that drew it, ahead of the pirates
    covers: [SB-CARD-4, SB-RULING-27]
    with: { cards: *cards, rules: { pirate-track: [1] } }
    steps:
      - set: { decks.coordinates: [calm-skies, green], red.recons: 1 }
      - end-turn
      - play: calm-skies
      - expect: { turn: blue, pirates: {} }

  - name: An event card played in another player's turn stops that turn's pirates
    covers: [SB-CARD-4, SB-RULING-27]
    with: { cards: *cards, rules: { pirate-track: [1] } }
    steps:
      - set: { blue.hand: [calm-skies] }
      - end-turn
      - { play: calm-skies, by: blue }
      - expect: { turn: blue, pirates: {} }
      - end-turn
      - expect: { pirates: { 414: 1 } }

  - name: An event card uses up its draw
    covers: [SB-RULING-12]
    with: { cards: *cards }
    steps:
      - set: { decks.coordinates: [calm-skies, green], red.recons: 1 }
      - end-turn
      - decline
      - expect: { turn: blue, red.hand: [calm-skies], decks.coordinates: [green] }

  - name: An empty bonus deck reshuffles its discards
    covers: [SB-RULING-12]
    steps:
      - set: { decks.bonus: [], discards.bonus: [spare-plating, spare-plating] }
      - flick: { to: 506 }
      - expect: { red.bonus: [spare-plating], decks.bonus: [spare-plating], discards.bonus: [], outcome: playing }
