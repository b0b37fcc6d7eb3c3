title: Harbour
players: 2-3
color: "#14707a"
icon: game-icons:anchor
icons:
  coin: game-icons:two-coins
supplies:
  six-sided die: 1
tables:
  limits: { hand: 3, goal: 12 }
  weather:
    - { roll: 1-3, name: Calm, effect: Sell as usual. }
    - { roll: 4-5, name: Fog, effect: "Each sale pays 1 {coin} less." }
    - { roll: 6, name: Storm, effect: Nobody sells. Discard a card. }
