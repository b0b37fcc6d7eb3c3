background: paper
color: ink
min-font-size: 7pt
stack:
  - { left: 0mm, right: 0mm, bottom: 0mm, height: 30mm, image: ../../data/art/agency/hills.svg, color: "#b3a794" }
  - { use: agency/banner, with: { words: A round }, left: 6mm, right: 5mm, top: 5mm, height: 10mm, font-size: 16pt }
  - left: 5mm
    right: 5mm
    top: 19mm
    gap: 2.4mm
    column:
      - each: "{{steps}}"
        gap: 2mm
        align-items: start
        row:
          - { use: parts/badge, with: { value: "{{@number}}", size: 6.5mm }, shape: rect, border-radius: 0.8mm, background: red, color: paper, font-size: 12pt }
          - { text: "{{item}}", grow: 1, font-size: 9.5pt }
  - { bottom: 8mm, text: "First to {{@tables.goals.points}} points wins", font-family: heading, font-size: 14pt, text-align: center }
