title: Night Market
players: 2-3
seats: [Red, Blue, Green]
colors: { gold: "#c98a00" }
icons:
  coin: game-icons:two-coins
  eye: game-icons:semi-closed-eye
  trader: game-icons:hooded-figure
