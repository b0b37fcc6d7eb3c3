title: Advanced orders
size: 31mm
per-player: true
template: cryptic-city/order
back: cryptic-city/order-back
pile: orders

fields:
  bonus: text

rules:
  - covers: { name: { from: orders } }
    per: seat
    because: each player has one advanced marker of each of the six types

pieces:
  - name: Control
    bonus: Your bid counts 1 higher.
  - name: Fight
    bonus: This agent attacks with +2 {combat}.
  - name: Investigate
    bonus: +1 to a stat of your choice.
  - name: Advantage
    bonus: Draw two, and discard one.
  - name: Action
    bonus: Draw two, and keep both.
  - name: Bluff
    bonus: Take 1 {influence} as it goes home.
