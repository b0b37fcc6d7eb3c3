title: Order tokens
size: 28mm
per-player: true
template: omnitech/order
back: omnitech/order-back
# Orders are given face down, so the checker proves that a player's backs are all alike.
pile: orders

fields:
  icon: icon
  # Printed in the rulebook.
  meaning: text

rules:
  - covers: { name: [Clockwise, Counterclockwise, Pick Up, Drop, Mission] }
    times: 2
    per: seat
    because: each player's tokens cover the five orders twice

pieces:
  - name: Clockwise
    count: 2
    icon: game-icons:clockwise-rotation
    meaning: Moves one room, the way the arrows point.
  - name: Counterclockwise
    count: 2
    icon: game-icons:anticlockwise-rotation
    meaning: Moves one room against the arrows.
  - name: Pick Up
    count: 2
    icon: ../../art/omnitech/pick-up.svg
    meaning: May take one item that lies in its room.
  - name: Drop
    count: 2
    icon: ../../art/omnitech/drop.svg
    meaning: May leave one of its items in its room.
  - name: Mission
    count: 2
    icon: game-icons:convergence-target
    meaning: May complete one mission from the controller's hand, even on a rival's token.
