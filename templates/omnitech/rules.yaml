color: graphite
stack:
  - padding: 5mm
    column:
      - if: "{{eq @page 1}}"
        height: 32mm
        padding: 3mm 7mm
        gap: 2mm
        align-items: center
        background: linear-gradient(to right, white 30%, ice)
        border-width: 0 0 1.1pt
        border-color: blueprint
        row:
          - grow: 1
            font-family: heading
            font-weight: bold
            column:
              - { text: BRIEFING, font-size: 11pt, letter-spacing: 5pt, color: blueprint }
              - { text: "{{@game.title}}", font-size: 34pt, max-lines: 1, text-shadow: 1.2pt 1.2pt sky }
          - { each: [orange, white, black, violet], show: "agents/{{item}}", height: 22mm, box-shadow: "0 0.3mm 1mm #232c3599" }
      - { content: true, grow: 1, margin: 5mm 7mm 3mm, font-size: 10pt }
      # The title block of a drawing.
      - height: 9mm
        border-width: 1.1pt 0 0
        border-color: blueprint
        font-family: heading
        row:
          - { icon: logo, width: 12mm, padding: 1.3mm, color: blueprint }
          - each:
              - { label: OPERATION, words: "{value game.title}", share: 3 }
              - { label: DRAWING, words: Rules of play, share: 3 }
              - { label: REVISION, words: "{value game.version}", share: 1 }
            use: omnitech/field
            with: { label: "{{item.label}}", words: "{{item.words}}" }
            grow: "{{item.share}}"
          - { use: omnitech/field, with: { label: SHEET, words: "{{@page}} of {{@pages}}" }, grow: 1, background: ice }
  - { use: omnitech/sheet }
