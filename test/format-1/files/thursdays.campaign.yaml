format: 1
edition: 1
name: Thursdays
scenario: ./table.scenario.yaml
players: [North, { name: South, color: green }, West]
games:
  - {outcome: won, general: North, counters: {whales-saved: 1}, sticker: whale-oil}
  - {outcome: lost}
  - {outcome: won, general: North, counters: {whales-saved: 2}, sticker: home-banner}
  - {outcome: won, general: North, counters: {whales-saved: 3}, sticker: grave-marker}
