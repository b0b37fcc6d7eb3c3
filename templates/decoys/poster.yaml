# The head of a board. Its font-size is that of the game's name.
font-family: heading
font-size: 48pt
line-height: 1
row:
  - grow: 1
    padding: 0 2mm
    gap: 1.5mm
    justify-content: center
    column:
      - { text: "{{@game.title}}", color: ink, max-lines: 1 }
      - { text: "{{upper title}}", color: red, font-size: 11pt, letter-spacing: 2.5pt }
  - { image: ../../data/art/decoys/visitors.svg, width: 62%, object-fit: contain, margin: 0 2mm }
