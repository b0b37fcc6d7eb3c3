# A typed report. Its index tab steps down the edge, page by page.
color: ink
stack:
  - { use: stakeout/swoop, with: { stripe: 1.1 }, top: 1mm, bottom: 0 }
  - right: 1mm
    top: 12mm
    bottom: 8mm
    width: 7mm
    gap: 1.5mm
    border-width: 0 0 0 0.8pt
    border-color: kraft
    column:
      - repeat: "{{@pages}}"
        grow: 1
        stack:
          - if: "{{eq @number @page}}"
            background: manila
            border-width: 0.8pt 0.8pt 0.8pt 0
            border-color: kraft
            border-radius: 0 3mm 3mm 0
            stack:
              - { text: "Page {{@page}} of {{@pages}}", rotate: 90, padding: 1.2mm 0 0, font-family: heading, font-size: 10pt, text-align: center, vertical-align: middle }
  - padding: 10mm 12mm 2mm 10mm
    gap: 3mm
    column:
      - if: "{{eq @page 1}}"
        height: 31mm
        align-items: center
        gap: 3mm
        row:
          - grow: 1
            padding: 3mm 0 0 1mm
            column:
              - { text: "{{@game.title}}", font-family: heading, font-size: 46pt, line-height: 1, color: rust, text-stroke: 0.5pt rust, text-shadow: 1.6pt 1.6pt amber }
              - { text: Standing orders for field officers, font-family: heading, font-size: 13pt }
          - each: [{ face: controllers/director, turn: -5 }, { face: controllers/deepthroat, turn: 2 }, { face: controllers/surveillance, turn: 6 }]
            show: "{{item.face}}"
            rotate: "{{item.turn}}"
            height: 28mm
            box-shadow: "0.3mm 0.4mm 1mm #0006"
      - { content: true, grow: 1, font-size: 10pt }
      - justify-content: space-between
        font-family: heading
        font-size: 8.5pt
        color: walnut
        row: [{ text: "{{@game.title}} / Standing orders" }, { text: Memorise. Do not swallow. }]
