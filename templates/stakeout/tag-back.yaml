background: white
color: ink
stack:
  - { top: 56mm, left: 4mm, right: 4mm, height: 6.6mm, image: ../../data/art/stakeout/stripes.svg }
  - { use: parts/frame, with: { inset: 4mm }, border-color: walnut, border-radius: 2mm }
  - left: 8mm
    right: 8mm
    top: 12mm
    gap: 2.5mm
    column:
      - each: "{{@tables.kinds}}"
        as: kind
        height: 11mm
        background: manila
        border-width: 0.5pt
        border-color: kraft
        padding: 0mm 2mm
        gap: 2mm
        align-items: center
        row:
          - { icon: "{{lower kind.name}}", width: 7.5mm, height: 7.5mm, color: "{{kind.value.tint}}" }
          - { text: "{{kind.name}}s", font-family: heading, font-size: 14pt, padding: 1.6mm 0mm 0mm }
  - { text: TAG, top: 66mm, left: 4mm, right: 4mm, font-family: heading, font-size: 30pt, letter-spacing: 4pt, text-align: center }
  - { text: "{{@game.title}}", bottom: 6mm, left: 4mm, right: 4mm, font-family: heading, font-size: 9pt, text-align: center, color: rust }
