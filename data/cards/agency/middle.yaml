# The third set of Decision cards. It belongs to nobody, and lies face up.
title: Middle Decision cards
size: mini-american
template: agency/decision
back: agency/decision-back

matrix:
  suit: [Clubs, Diamonds, Hearts, Spades]

fields:
  suit: text

derive:
  set: Middle
  name: "{{set}} {{suit}}"
  tint: wash

rules:
  - covers: { suit: { from: decisions.suit } }
    because: the middle row has each suit once
