background: white
padding: 3mm
column:
  - grow: 1
    image: ../../data/art/cribbage/waves-tall.svg
    color: "#d6c3a8"
    border-width: 1.6pt
    border-color: walnut
    align-items: center
    justify-content: center
    gap: 3mm
    column:
      - { use: cribbage/seal, with: { emblem: "{{@deck.icon}}", ink: walnut, span: 28 } }
      - { use: cribbage/plate, with: { label: "Special\nTraining", ink: walnut }, font-size: 11pt }
