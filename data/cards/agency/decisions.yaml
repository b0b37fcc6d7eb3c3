title: Decision cards
size: mini-american
template: agency/decision
# The back reads only the set, so a card played face down keeps its suit secret.
back: agency/decision-back
allow: marked-back

matrix:
  set: [Red, Blue, Middle]
  suit: [Clubs, Diamonds, Hearts, Spades]

fields:
  set: text
  suit: text

derive:
  name: "{{set}} {{suit}}"
  tint: { expr: "card.set == 'Middle' ? 'wash' : card.set.lowerAscii()" }

rules:
  - covers: { suit: [Clubs, Diamonds, Hearts, Spades] }
    per: set
    because: each Decision set has each suit once
