title: Harbour
players: 2-4
supplies:
  six-sided dice: 2
  pawn: 1 each
