background: paper
color: ink
min-font-size: 7pt
stack:
  - left: 3mm
    right: 3mm
    top: 3mm
    height: 29mm
    background: "{{tint}}"
    path: M0 3L100 0L99 96L1 100Z
    overflow: hidden
    stack:
      - { left: -34mm, width: 96mm, top: -34mm, height: 96mm, image: ../../data/art/improbable/rays.svg, color: "{{darken tint 0.1}}" }
      - { left: 1.5mm, top: 2.5mm, width: 24mm, height: 24mm, background: cream, path: M30 2L72 0L98 28L100 68L70 99L28 100L1 72L2 30Z }
      - { left: 4.5mm, top: 5.5mm, width: 18mm, height: 18mm, icon: "{{icon}}" }
  - left: 29.5mm
    right: 4.5mm
    top: 6mm
    height: 22.5mm
    padding: 1.2mm 1.8mm
    gap: 0.8mm
    background: ink
    color: cream
    path: M0 2L100 0L99 100L2 97Z
    justify-content: center
    column:
      - { text: "{{upper name}}", font-family: heading, font-size: 14.5pt, line-height: 0.95 }
      - { text: "{{flavour}}", font-size: 7.5pt, font-style: italic, line-height: 1.1 }
  # Each box takes a 16 mm die, and its name stays in view.
  - left: 3.5mm
    right: 3.5mm
    top: 33.2mm
    flex-wrap: wrap
    gap: 1.2mm
    justify-content: center
    row:
      - { each: "{{@tables.attributes}}", use: improbable/die-box, with: { label: "{{item}}", emblem: "{{lower item}}", edge: solid } }
      - { use: improbable/die-box, with: { label: Reserve (2p), emblem: "game-icons:first-aid-kit", edge: dashed } }
  - left: 4mm
    right: 4mm
    bottom: 3.4mm
    gap: 1.2mm
    align-items: center
    row:
      - { text: "First game? Best to worst:", font-size: 7pt, grow: 1 }
      - { each: "{{order}}", icon: "{{lower item}}", width: 3.8mm, height: 3.8mm }
