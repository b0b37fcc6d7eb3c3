title: Goods
cards:
  - { name: Salt, kind: Staple, cost: 1, count: 8, text: "Sell for 2 {coin}.", icon: "game-icons:powder" }
  - { name: Timber, kind: Staple, cost: 2, count: 6, text: "Sell for 3 {coin}, even in fog.", icon: "game-icons:wood-pile" }
  - { name: Silk, kind: Luxury, cost: 4, count: 4, text: "Sell for 7 {coin}.", icon: "game-icons:rolled-cloth" }
