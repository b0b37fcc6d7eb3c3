size: mini-euro
cards:
  - { name: Pearls, value: 3 }
  - { name: Bonds, value: 5 }
