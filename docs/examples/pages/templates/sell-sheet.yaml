background: cream
color: night
font-size: 11pt
padding: 0
column:
  - background: linear-gradient(night, plum)
    color: white
    grow: 1
    padding: 16mm 16mm 0
    gap: 3mm
    text-align: center
    column:
      - { text: "{{@game.title}}", font-family: heading, font-weight: bold, font-size: 54pt, color: gold }
      - { text: "{{@game.description}}", font-size: 15pt, font-style: italic }
      - grow: 1
        stack:
          - each:
              - { card: tea, turn: -18, x: 1%, y: 27mm }
              - { card: pearls, turn: 18, x: 73%, y: 27mm }
              - { card: spice, turn: -9, x: 18%, y: 17mm }
              - { card: ink, turn: 9, x: 56%, y: 17mm }
              - { card: silk, turn: 0, x: 37%, y: 13mm }
            show: "goods/{{item.card}}"
            rotate: "{{item.turn}}"
            left: "{{item.x}}"
            top: "{{item.y}}"
            width: 26%
            box-shadow: 0 1.5mm 4mm rgba(0, 0, 0, 0.6)
  - background: gold
    padding: 4mm 16mm
    font-size: 15pt
    font-weight: bold
    justify-content: space-around
    row: [{ text: "{value game.players} players" }, { text: 25 minutes }, { text: Ages 10 and up }]
  - padding: 10mm 16mm
    gap: 9mm
    row:
      - each:
          - { head: Buy, face: goods, side: back, words: "Take a good from the road. Each one you pass grows cheaper." }
          - { head: Sell, face: goods/pearls, side: front, words: "Cash in a set, and its price falls for everyone." }
          - { head: Hurry, face: lamps, side: front, words: "Every sale puts out a lamp. The last one ends the night." }
        grow: 1
        gap: 2.5mm
        text-align: center
        column:
          - { show: "{{item.face}}", side: "{{item.side}}", height: 38mm, box-shadow: "0 1mm 2mm rgba(0, 0, 0, 0.35)" }
          - { text: "{{item.head}}", font-family: heading, font-weight: bold, font-size: 18pt, color: plum }
          - { text: "{{item.words}}" }
  - background: night
    color: white
    padding: 7mm 16mm 12mm
    justify-content: space-between
    row:
      - { text: "**In the box:** {count goods} cards and {count lamps} tokens" }
      - { text: hello@example.com, color: gold }
