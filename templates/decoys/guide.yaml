# The foot of a board: the whole game in four notes.
gap: 4mm
row:
  - use: decoys/note
    with:
      head: Move
      icon: game-icons:walk
      tint: red
      words: "Share up to {{@tables.limits.steps}} steps among your visitors. No diagonals. Any number may share a square.{{#if walls}} Walls and fountains block the way.{{/if}}"
  - use: decoys/note
    with:
      head: Capture
      icon: painting
      tint: green
      words: Leave your Spy on an exhibit of its number through your rival's turn. Say nothing.
  - use: decoys/note
    with:
      head: Escape
      icon: exit
      tint: yellow
      words: "After all {{@tables.limits.captures}} captures, move your Spy into the Exit to win. Decoys may not enter."
  - use: decoys/note
    with:
      head: Attack
      icon: spy
      tint: blue
      words: Step your Spy adjacent to a rival. You may reveal it and name them. Their Spy? You win. If not, remove it; your turn ends.
