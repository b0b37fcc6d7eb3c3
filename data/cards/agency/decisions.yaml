title: Decision cards
size: mini-american
template: agency/decision
back: agency/decision-back
# One is played face down, so a player's four must look alike from behind.
pile: decisions
per-player: true

matrix:
  suit: [Clubs, Diamonds, Hearts, Spades]

fields:
  suit: text

derive:
  set: "{{seat}}"
  name: "{{set}} {{suit}}"
  tint: "{{lower seat}}"

rules:
  - covers: { suit: [Clubs, Diamonds, Hearts, Spades] }
    per: seat
    because: each Decision set has each suit once
