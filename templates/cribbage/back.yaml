background: white
padding: 3mm
stack:
  - { image: ../../data/art/cribbage/waves-tall.svg, color: "#b9d0c2", left: 3.6mm, right: 3.6mm, top: 3.6mm, bottom: 3.6mm }
  - { image: ../../data/art/cribbage/border-poker.svg, color: bottle }
  - align-items: center
    justify-content: center
    gap: 3mm
    column:
      - { use: cribbage/plate, with: { label: "{{@game.title}}", ink: bottle }, font-size: 9pt }
      - { use: cribbage/seal, with: { emblem: "{{@deck.icon}}", ink: bottle, span: 40 } }
      - { use: cribbage/plate, with: { label: Scenario, ink: bottle }, font-size: 15pt }
