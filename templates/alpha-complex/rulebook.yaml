# A printout from the Computer.
color: ink
row:
  - { use: alpha-complex/sprockets, with: { holes: 23 }, border-width: 0 0.8pt 0 0 }
  - grow: 1
    padding: 3mm 4.5mm
    gap: 4mm
    column:
      - gap: 1.2mm
        column:
          - justify-content: space-between
            font-family: terminal
            font-size: 9pt
            row: [{ text: "{{upper @game.title}} // BRIEFING" }, { text: "SHEET {{@page}} OF {{@pages}}" }]
          - { use: alpha-complex/stripes, height: 2.2mm }
      - if: "{{eq @page 1}}"
        height: 35mm
        stack:
          - { use: alpha-complex/logo, top: 0, left: 1mm, width: 116mm, font-size: 31pt, max-lines: 1, text-stroke: 1.1pt ink, text-shadow: 1.3pt 1.6pt ink }
          - left: 1mm
            bottom: 0
            width: 118mm
            gap: 2mm
            column:
              - { use: alpha-complex/entry, with: { label: FROM, value: The Computer } }
              - { use: alpha-complex/entry, with: { label: TO, value: "{value game.players} loyal Directors" } }
              - { use: alpha-complex/entry, with: { label: RE, value: The rules } }
          - { use: alpha-complex/stamp, with: { words: Read and enjoy }, left: 72mm, top: 19mm }
          - { show: upgrades/final-stamp, width: 21mm, right: 28mm, top: 2mm, rotate: -8, box-shadow: 0.6mm 0.6mm ink }
          - { show: directives, side: back, width: 25mm, right: 3mm, top: 0, rotate: 6, box-shadow: 0.6mm 0.6mm ink }
      - { content: true, grow: 1, font-size: 9.5pt }
      - use: parts/icon-row
        with: { sign: computer, sign-color: teal, size: 7mm, words: '{{default (lookup @tables.cheer (subtract @page 1)) "Keep smiling."}}' }
        gap: 2.5mm
        color: teal
        font-family: terminal
        font-size: 10pt
  - { use: alpha-complex/sprockets, with: { holes: 23 }, border-width: 0 0 0 0.8pt }
