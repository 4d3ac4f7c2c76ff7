# An expansion. A new id adds something, a known id patches it, and `null` removes it.
format: 1
game: space-borne
name: My expansion

rules:
  hand-limit: 8

tiles:
  solar-sail:
    name: Solar Sail
    kind: hazard
    ring: 2
    picture: star
    hue: 45
    text: Take 1 damage, then gain 1 action.
    abilities:
      - when: rest-here
        effect:
          - damage: 1
          - gain-actions: 1

cards:
  lucky-wrench:
    name: Lucky Wrench
    deck: bonus
    count: 2
    text: If you are on a planet, repair 3 shields. Otherwise, repair 1 shield.
    effect:
      - if: { at: planet }
        then:
          - repair: 3
        else:
          - repair: 1
