# The City through binoculars, over the first page of a case file.
color: ink
stack:
  - { use: stakeout/swoop, with: { stripe: 2 }, top: 1mm, bottom: 0 }
  - padding: 15mm 3mm 2mm 13mm
    gap: 2mm
    column:
      - { text: "{{@game.title}}", margin: 0 0 0 2mm, height: 23mm, font-family: heading, font-size: 68pt, line-height: 0.95, color: rust, text-stroke: 0.6pt rust, text-shadow: 2.4pt 2.4pt amber }
      - gap: 5mm
        align-items: center
        row:
          - { text: "{{@game.description}}", grow: 1, padding: 0 0 0 2mm, font-family: heading, font-size: 12pt, line-height: 1.35 }
          - width: 122mm
            height: 75mm
            path: M50 11.3A30.6 50 0 1 0 50 88.7A30.6 50 0 1 0 50 11.3Z
            border-width: 2mm
            overflow: hidden
            stack:
              - { show: city, width: 265mm, height: 201.4mm, left: -118mm, top: -25mm }
              - { show: controllers/deepthroat, height: 29mm, left: 11mm, top: 13mm, rotate: -7, box-shadow: "0.4mm 0.6mm 1.2mm #0008" }
              - { show: agents/agent-red, height: 24mm, left: 89mm, top: 19mm, rotate: 7, box-shadow: "0.4mm 0.6mm 1.2mm #0008" }
      - grow: 1
        gap: 4mm
        row:
          - width: 45mm
            justify-content: space-around
            align-items: center
            column:
              - each:
                  - { face: targets/the-mole, height: 29%, turn: -6 }
                  - { face: tags/bugged-olive, height: 34%, turn: 4 }
                  - { face: locations/car-park, height: 29%, turn: -4 }
                show: "{{item.face}}"
                height: "{{item.height}}"
                rotate: "{{item.turn}}"
                box-shadow: "0.3mm 0.5mm 1.2mm #0006"
          - grow: 1
            column:
              - { use: stakeout/tab, with: { words: Open this file first } }
              - { content: true, grow: 1, padding: 4mm, border-width: 1pt, border-color: kraft, border-radius: 0 2mm 2mm 2mm }
