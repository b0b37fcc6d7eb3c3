# For each built-in look, the files of a small project and any options to build it with. Each is drawn in both inks.
game: |
  title: Harbour
  players: 2
  description: Ships and *smugglers*.
  credit: The kitpress project
  version: "0.3"
  icon: game-icons:anchor
  icons: { coin: { icon: "game-icons:two-coins", color: "#a87400" } }
  supplies: { six-sided dice: 2 }
looks:
  card:
    cards/g/crew.yaml: |
      title: Crew
      icon: game-icons:anchor
      cards:
        - { name: Smuggler, cost: 2, type: Rogue, icon: "game-icons:hood", text: "Gain 2 {coin}, then **draw**.", flavor: Quietly now., might: 3, speed: 1, home: Docks }
        - { rank: 7, color: red }
        - { prompt: "Who would you trust with the key?" }
  card-sizes:
    cards/g/small.yaml: "{ size: mini, per-player: true, cards: [{ name: Bid, text: Pay 1. }] }"
    cards/g/wide.yaml: "{ size: business, pile: orders, cards: [{ name: Order, icon: coin, text: Deliver the cargo by dawn., code: A7 }] }"
  token:
    pieces/g/coins.yaml: "{ shape: circle, pieces: [{ name: Coin, icon: coin, value: 5, color: gold }, { name: Day, reverse: Night }] }"
    pieces/g/stars.yaml: "{ shape: star, size: 30mm, back: plain, pieces: [{ name: '3' }] }"
    pieces/g/own.yaml: "{ path: M0 0L9 2L7 9L1 7Z, size: 25mm, back: same, pieces: [{ name: Rock }] }"
  tile:
    pieces/g/hexes.yaml: "{ kind: tile, shape: hex, size: 45mm, pieces: [{ name: Reef, icon: coin, text: Lose a turn., depth: 2 }] }"
    pieces/g/ring.yaml: "{ kind: tile, ring: 6, shape: circle, size: 60mm x 40mm, pieces: [{ name: Quay, count: 6 }] }"
  standee:
    pieces/g/crew.yaml: "{ kind: standee, pieces: [{ name: Captain, icon: 'game-icons:pirate-captain' }] }"
  die:
    pieces/g/dice.yaml: "{ kind: die, pieces: [{ name: Pips }, { name: Wind, faces: [N, E, S, W, { icon: coin }, {}] }] }"
  box:
    cards/g/crew.yaml: "{ size: micro, back: none, cards: [{ name: Ace, count: 30 }] }"
    pieces/g/box.yaml: "{ kind: box, holds: crew }"
  form:
    pieces/g/log.yaml: |
      kind: form
      title: Ship's log
      parts:
        - Captain
        - heading: Voyage
        - { text: Mark each port. }
        - { label: Ports, ticks: [North, South] }
        - { label: Hull, track: 0-5 }
        - { table: [Cargo, Price], lines: 2 }
        - row: [{ each: [Fore, Aft], label: "{{item}}", area: 10mm }]
  mat:
    pieces/g/coins.yaml: "{ shape: hex, pieces: [{ name: Coin }] }"
    pieces/g/mats.yaml: "{ kind: mat, per-player: true, parts: [{ row: [{ slot: coins }, { slot: micro, label: Hold }] }] }"
  grid:
    boards/g/bay.yaml: |
      cell: 16mm
      coordinates: true
      key: true
      legend:
        .: {}
        W: { name: Water, background: skyblue }
        X: { name: Rock, blocks: true, text: No way through. }
        C: { name: Cache, icon: coin, label: "2" }
      map: |
        . W|W C
          -
        X . . .
  hex-grid:
    boards/g/isle.yaml: |
      grid: hex
      cell: 18mm
      coordinates: inside
      legend: { .: {}, F: { background: green, label: Wood }, M: { blocks: true, icon: coin }, Q: {} }
      map: |
        . F M
         Q . F
  map:
    boards/g/coast.yaml: |
      title: The coast
      size: 170mm x 110mm
      places:
        - { name: Docks, at: [30mm, 45mm], icon: coin, text: Start here }
        - { name: Market, at: [95mm, 30mm], label: M, shape: hex, background: gold }
        - { name: Fort, at: [140mm, 80mm], shape: rect }
      links:
        - { between: [docks, market], spots: 2 }
        - { between: [market, fort], one-way: true, style: dashed }
        - { between: [docks, fort], label: Ferry, style: dotted, color: blue, via: [70mm, 90mm] }
  tracks:
    boards/g/score.yaml: |
      tracks:
        - { name: Alarm, icon: coin, text: It only rises., spaces: 0-6, lanes: seats, marks: { 6: Caught } }
        - { shape: snake, spaces: 12, per-row: 6, space: 10mm }
        - { shape: edge, spaces: 40 }
  pegs:
    boards/g/pegs.yaml: "tracks: [{ name: Race, shape: pegs, spaces: 30, per-row: 15, lanes: 2, marks: { 20: Skunk } }]"
  slots:
    pieces/g/coins.yaml: "{ shape: circle, pieces: [{ name: Coin }] }"
    boards/g/table.yaml: |
      slots:
        - { name: Draw, size: mini, icon: coin, text: Face down. }
        - { for: coins, labels: 1-3 }
        - { name: Spent, size: micro, rotate: 90 }
  board-tiles:
    options: { layout: fronts, paper: a5 }
    boards/g/field.yaml: "{ cell: 55mm, legend: { .: {}, A: {} }, map: \". A . .\\n. . . A\\nA . . .\\n\" }"
  rulebook:
    options: { paper: a5 }
    cards/g/crew.yaml: "{ size: mini, cards: [{ name: Cook, cost: 1 }, { name: Mate, cost: 2 }] }"
    rulebooks/g.md: |
      ## Set-up

      {contents}

      1. Shuffle **all** {count crew} cards.
      2. Take 2 {coin}, *or none*.

      > A call-out, for [later](#scoring).

      ```figure
      show: [{ show: crew, count: 2, as: fan, label: Hand }, { show: crew, as: pile, side: back, label: Deck }]
      scale: 40%
      caption: The table
      ```

      ## Scoring

      ```table
      from: crew
      ```
  cover:
    options: { cover: true, layout: fold, paper: a5, only: [crew] }
    cards/g/crew.yaml: "{ size: mini, cards: [{ name: Cook, count: 3 }] }"
  sheets:
    options: { layout: duplex, paper: a5, bleed: null }
    cards/g/crew.yaml: "{ size: mini, cards: [{ name: Cook, count: 5 }] }"
    pieces/g/coins.yaml: "{ shape: circle, back: same, pieces: [{ name: Coin, count: 3 }] }"
