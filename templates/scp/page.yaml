# A page of the rulebook, as a site's standing orders.
color: ink
font-size: 10.5pt
column:
  - margin: 3mm 8mm 0mm
    border-width: 0.5mm
    column:
      - if: "{{eq @page 1}}"
        height: 34mm
        padding: 2.5mm 4mm
        gap: 2mm
        align-items: center
        row:
          - grow: 1
            column:
              - { text: "{{@game.title}}", font-family: stencil, font-size: 46pt, line-height: 1, letter-spacing: 3pt }
              - { text: CONTAINMENT PROCEDURES, font-family: heading, font-size: 18pt, letter-spacing: 2.5pt, color: alarm }
          - { each: [task-force/plague-doctor, missions/site-wide-breach, deep-storage/builder-bear], show: "{{item}}", height: 28mm, box-shadow: 0 0 0.8mm steel }
      - if: "{{gt @page 1}}"
        padding: 1.2mm 3mm
        gap: 3mm
        align-items: center
        row:
          - { text: "{{@game.title}}", font-family: stencil, font-size: 14pt, letter-spacing: 1pt, grow: 1 }
          - { text: CONTAINMENT PROCEDURES, font-family: heading, font-size: 11pt, letter-spacing: 1.5pt, color: alarm }
      - { use: scp/tape, height: 2.5mm }
  - { content: true, grow: 1, margin: 5mm 8mm 2mm }
  - margin: 0mm 8mm 3mm
    padding: 1.5mm 0mm 0mm
    border-width: 0.5mm 0mm 0mm
    gap: 1.5mm
    align-items: center
    font-family: heading
    font-size: 9pt
    letter-spacing: 1pt
    row:
      - { text: CLEARED BY }
      - { each: [14mm, 8mm, 19mm], width: "{{item}}", height: 2.2mm, background: ink }
      - { text: "PAGE {{@page}} OF {{@pages}}", grow: 1, text-align: right }
