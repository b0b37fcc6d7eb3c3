# A mission's art: its emblem in a gunsight, over the plan of its room, or of the whole ring if it names none.
background: "{{grade.panel}}"
border-width: 0.3mm
border-color: "{{grade.accent}}"
overflow: hidden
stack:
  - { image: ../../data/art/omnitech/grid.svg, color: "{{grade.lines}}", opacity: 0.35 }
  - { if: "{{room}}", top: 1mm, bottom: 1mm, left: 1mm, right: 1mm, image: "{{room.plan}}", object-fit: contain, color: "{{grade.lines}}", low-ink: keep }
  - { unless: "{{room}}", top: 1mm, bottom: 1mm, left: 1mm, right: 1mm, image: ../../data/art/omnitech/ring.svg, object-fit: contain, color: "{{grade.lines}}", low-ink: keep }
  - align-items: center
    justify-content: center
    stack:
      - { width: 25mm, height: 25mm, image: ../../data/art/omnitech/reticle.svg, color: "{{contrast grade.panel}}" }
      - { use: parts/emblem, with: { sign: "{{icon}}", size: 20.5mm, rim: 3mm } }
  - left: 0mm
    top: 0mm
    text: "{{upper grade}}"
    padding: 0.4mm 3mm 0.4mm 1.2mm
    path: M0 0H100L86 100H0Z
    background: "{{grade.accent}}"
    color: white
    font-family: heading
    font-weight: bold
    font-size: 7pt
