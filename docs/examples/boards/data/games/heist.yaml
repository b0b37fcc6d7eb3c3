title: Heist
players: 2-4
seats: [Red, Blue, Green, Yellow]
icons:
  exit: game-icons:exit-door
  laser: game-icons:laser-warning
  safe: game-icons:locked-chest
