# A page of the rulebook, as a scroll: characters down its edge, hills at its foot, and a seal for its number.
color: ink
font-size: 11.5pt
stack:
  - { left: 3mm, right: 3mm, bottom: 2mm, height: 17mm, image: ../../data/art/agency/range.svg, object-position: top, color: wash, opacity: 0.8 }
  - right: 3mm
    width: 11mm
    top: 8mm
    bottom: 21mm
    gap: 1mm
    align-items: center
    column:
      - { each: "{{@tables.calligraphy}}", text: "{{item.value}}", font-family: brush, font-size: 21pt, color: wash }
      - { grow: 1, width: 0.2mm, margin: 2mm 0mm, background: wash }
      - { text: "{{@page}}", width: 8mm, height: 8mm, border-radius: 1mm, rotate: -4, background: red, color: white, font-family: heading, font-size: 14pt, text-align: center, vertical-align: middle }
  - left: 8mm
    right: 18mm
    top: 5mm
    bottom: 21mm
    gap: 4mm
    column:
      - if: "{{eq @page 1}}"
        height: 31mm
        gap: 3mm
        align-items: center
        row:
          - { text: "{{@game.title}}", font-family: heading, font-size: 56pt, line-height: 1.35 }
          - { use: agency/banner, with: { words: The rules of the duel }, grow: 1, height: 12mm, font-size: 13pt }
          - { show: decisions/red-hearts, height: 26mm, rotate: -7, box-shadow: "0 0.3mm 1mm #0007" }
          - { show: decisions/blue-spades, height: 26mm, rotate: 7, box-shadow: "0 0.3mm 1mm #0007" }
      - { content: true, grow: 1, margin: 3mm 0mm 0mm }
