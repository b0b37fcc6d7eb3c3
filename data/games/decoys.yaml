title: Decoys
description: >-
  The museum has {count visitors} visitors today, all in trench coats. Two are spies, and one of those is yours. Reach
  {value tables.limits.captures} exhibits and slip out unnoticed, or pick your rival's Spy from among the Decoys. About
  {value tables.minutes} minutes.
credit: >-
  A game by Drewcifer, posted for playtesting on the Idle Thumbs forums in 2013. The museum, its boards and pieces, and
  the house rulings were made by a model and have not been played by people.
license: The author gave no terms. This is an unofficial, non-commercial playtest mock-up, with credit.
version: "1.0"
players: 2
seats: [Red, Blue]
color: red
icon: game-icons:spy
templates: { cover: decoys/cover, rulebook: decoys/rules }
lang: en
smart-quotes: true

colors:
  ink: "#22262e"
  paper: "#fbf3df"
  mint: "#8fc1b5"
  blush: "#f4c9bb"
  # The author chose these four, for the two players, the Exit and the objectives.
  red: "#cf3f27"
  blue: "#1f5c99"
  yellow: "#f6c432"
  green: "#23764e"

fonts:
  heading:
    regular: ../fonts/decoys/LeagueSpartan_700Bold.ttf
    # The face is bold already, so this keeps it from being thickened.
    bold: ../fonts/decoys/LeagueSpartan_700Bold.ttf

icons:
  spy: game-icons:spy
  exit: game-icons:exit-door
  painting: game-icons:mona-lisa
  sculpture: game-icons:philosopher-bust
  fossil: game-icons:ammonite
  fountain: ../art/decoys/fountain.svg
  # Naming the pictures lets any template use them, and keeps them in low ink.
  fedora: ../art/decoys/fedora.svg
  umbrella: ../art/decoys/umbrella.svg
  shades: ../art/decoys/shades.svg
  bowler: ../art/decoys/bowler.svg
  newspaper: ../art/decoys/newspaper.svg
  camera: ../art/decoys/camera.svg

styles:
  red: { color: red, font-weight: bold }
  blue: { color: blue, font-weight: bold }

# These stand out in the rulebook and on the boards, and make the glossary.
keywords:
  adjacent: { text: "Sharing a side, with no wall between. Visitors on one square are not adjacent." }
  Decoy: { also: [Decoys], text: "A visitor who is not the Spy. It cannot capture, attack or enter the Exit." }
  Exit: { text: "The yellow square. Only a Spy with all {value tables.limits.captures} captures may enter it." }
  Spy: { text: The one visitor that you ticked on your slip. }

tables:
  # The cover, the rulebook and the boards read these.
  minutes: 20
  halls: { small: Gallery, large: Grand Hall }
  limits: { steps: 3, captures: 3, idle-turns: 3 }
  collections:
    - { name: Paintings, number: 1, icon: painting }
    - { name: Sculptures, number: 2, icon: sculpture }
    - { name: Fossils, number: 3, icon: fossil }
  # A shape goes with each colour, so that a greyscale print still plays.
  shapes: { Red: circle, Blue: octagon }

contents:
  gallery: 1
  grand-hall: 1
  visitors: 6
  slips: 12

supplies:
  pencil: 1

setup:
  - { deal: 3, from: visitors, to: each player, leaves: 0 }
  - { deal: 1, from: slips, to: each player }

# What both boards must have. The rules about routes are in each board's own file.
rules:
  - in: &boards [gallery, grand-hall]
    count: 1
    where: cell.kind == "exit"
    per: component
    because: each board has one Exit
  - in: *boards
    covers: { seat: { from: seats } }
    times: 3
    where: cell.kind == "start"
    per: component
    because: each player has three start squares
  - in: *boards
    covers: { number: { from: collections.number } }
    times: 3
    where: cell.kind == "exhibit"
    per: component
    because: there are three exhibits of each number
  # A square has one kind, so a second feature could only come in by these fields.
  - in: *boards
    every: >-
      has(cell.seat) == (cell.kind == "start") &&
      has(cell.number) == (cell.kind == "exhibit") &&
      cell.blocks == (cell.kind == "fountain")
    because: no square has two features

  - assert: seats.all(seat, seat in tables.shapes) && size(seats.map(seat, tables.shapes[seat]).distinct()) == size(seats)
    because: each player has a shape of their own
  - assert: tables.limits.steps == 3 && tables.limits.captures == 3
    because: the author gives a turn 3 steps, and a Spy 3 captures to make
  - assert: tables.collections.map(c, c.number) == [1, 2, 3]
    because: the author numbers the objectives 1, 2 and 3
  - assert: >-
      [kit.gallery, kit.grand_hall].all(board, tables.collections.all(c,
        size(board.filter(square, square.number == c.number)) == tables.limits.captures))
    because: a Spy must capture every exhibit of its number, and no more than there are
  - in: *boards
    every: tables.collections.exists(c, c.number == cell.number && c.icon == cell.icon)
    where: cell.kind == "exhibit"
    because: an exhibit has the picture that the slips give its number
