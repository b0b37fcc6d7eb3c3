title: Troops
cards:
  - { name: Archer, count: 4, cost: 1, type: Ranged, text: Deal 1 damage to any troop. }
  - { name: Pikeman, count: 4, cost: 2, type: Melee, text: Strikes first. }
  - { name: Knight, count: 2, cost: 4, type: Melee, text: Ignore the first **2** damage. }
