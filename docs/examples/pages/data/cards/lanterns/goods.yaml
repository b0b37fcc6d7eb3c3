title: Goods
color: plum
icon: game-icons:asian-lantern
cards:
  - { name: Tea, cost: 1, icon: game-icons:teapot-leaves, color: "#2f7d5b", text: Draw a card., count: 12 }
  - { name: Spice, cost: 2, icon: game-icons:chili-pepper, color: "#b5432a", text: "Gain 2 {coin}.", count: 10 }
  - { name: Silk, cost: 4, icon: game-icons:rolled-cloth, color: "#9b3a86", text: Sell one more good., count: 8 }
  - { name: Ink, cost: 3, icon: game-icons:quill-ink, color: "#2c63a8", text: Change a price by 1., count: 6 }
  - { name: Pearls, cost: 6, icon: game-icons:oyster, color: "#1f7f8c", text: "Gain 7 {coin} at dawn.", count: 4 }
