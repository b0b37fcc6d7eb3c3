title: Agents
kind: standee
size: 27mm x 40mm
# Each foot is deep enough to hold an item.
base: 24mm
template: omnitech/agent

fields:
  number: integer
  color: color
  icon: icon

rules:
  - covers: { number: 1-4 }
    because: the numbers settle which agent runs next when players tie

pieces:
  - { name: Orange, number: 1, color: orange, icon: "game-icons:spy" }
  - { name: White, number: 2, color: white, icon: "game-icons:gas-mask" }
  - { name: Black, number: 3, color: graphite, icon: "game-icons:ninja-head" }
  - { name: Violet, number: 4, color: violet, icon: "game-icons:cowled" }
