background: white
padding: 3mm
stack:
  - { image: ../../data/art/cribbage/waves.svg, color: "{{lighten color 0.72}}", left: 4mm, right: 4mm, top: 4mm, bottom: 4mm }
  - { image: ../../data/art/cribbage/border-certificate.svg, color: "{{color}}" }
  - align-items: center
    justify-content: center
    gap: 3mm
    row:
      - { use: cribbage/seal, with: { emblem: "{{icon}}", ink: "{{color}}", span: 44 } }
      - width: 52mm
        padding: 3mm 2mm
        gap: 1.5mm
        background: ivory
        border-width: 1pt
        border-color: gold
        text-align: center
        column:
          - { use: cribbage/rule, with: { label: Corporation } }
          - { text: "{{name}}", font-family: heading, font-size: 15pt, line-height: 1.05, color: "{{color}}" }
          - { text: "{{motto}}", font-family: script, font-size: 16pt, max-lines: 1, color: walnut }
