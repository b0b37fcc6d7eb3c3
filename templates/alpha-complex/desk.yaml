background: paper
color: ink
column:
  - { use: alpha-complex/desk-head, with: { words: "{{seat}} {{name}}" } }
  - grow: 1
    padding: 2.5mm 4mm 4mm
    justify-content: space-between
    font-size: 8pt
    min-font-size: 7pt
    column:
      - use: alpha-complex/phase
        with: { step: 1, words: "**Draw** a Directive. Hold {{@tables.limits.hand}} at most." }
      - use: alpha-complex/phase
        with: { step: 2, words: "**Command:** play up to {{@tables.limits.play}} Directives." }
      - use: alpha-complex/phase
        with: { step: 3, words: "**Move** your agents up to {{@tables.limits.move}} squares each, and any commanded." }
      - use: alpha-complex/phase
        with: { step: 4, words: "**Act** with the same: {watch} Watch, or {use} Use one card." }
      - text: "**Watching** reaches {{@tables.limits.watch}} squares along any clear row, column or diagonal."
      - text: "**Treason:** Use a power-up while a rival Watches, and they score {plural tables.limits.treason: # point | # points}. The traitor is vaporised."
        padding: 1.5mm
        border-width: 1pt
        border-color: red
        border-radius: 1mm
      - text: "**Vaporised:** discard all cards, draw an Upgrade, and return by the start."
