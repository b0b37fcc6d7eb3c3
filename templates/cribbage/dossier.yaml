# White, to take pencil and spare the ink.
background: white
min-font-size: 7pt
padding: 4mm
column:
  - grow: 1
    border-width: 1.4pt
    border-color: bottle
    padding: 3mm 4mm
    justify-content: space-between
    column:
      - align-items: center
        gap: 3mm
        row:
          - { use: cribbage/medallion, with: { emblem: "{{lower seat}}", ink: "{{darken (lower seat) 0.3}}", across: 16 } }
          - grow: 1
            column:
              - { text: "{{name}} of {{seat}}", font-family: heading, font-size: 20pt, line-height: 1.05, color: bottle }
              - { text: Not to be removed from the club, font-family: script, font-size: 13pt, color: walnut }
      - column:
          - gap: 3mm
            row:
              - { use: cribbage/blank, with: { label: Agent }, grow: 1 }
              - { use: cribbage/blank, with: { label: Corporation }, grow: 1 }
          - gap: 2mm
            align-items: end
            row:
              - each: [Protect, Plot, Meddle]
                gap: 1mm
                row:
                  - { use: cribbage/tick }
                  - { text: "{{item}}", font-size: 8pt, font-weight: bold, color: bottle }
              - { use: cribbage/blank, with: { label: "and feels" }, grow: 1, margin: 0 0 0 1mm }
      - { use: cribbage/rule, with: { label: "Skills · start with {value tables.wording.skills} dice" } }
      - justify-content: space-between
        row:
          - each: "{{@tables.skills}}"
            as: skill
            width: 18mm
            align-items: center
            gap: 0.6mm
            column:
              - { text: "{{icon (lower skill.name)}} {{skill.name}}", font-size: 8.5pt, font-weight: bold, color: bottle }
              - { width: 10mm, height: 10mm, shape: octagon, border-width: 0.8pt, border-color: walnut }
      - { use: cribbage/rule, with: { label: Your Aspects } }
      - { use: cribbage/ledger, with: { first: Aspect, second: Known, lines: 5 } }
      - { use: cribbage/rule, with: { label: What you know of others } }
      - { use: cribbage/ledger, with: { first: Aspect, second: Whose, lines: 6 } }
      - gap: 4mm
        row:
          - grow: 1
            column:
              - { use: cribbage/rule, with: { label: Negative Aspects } }
              - { repeat: 3, height: 0.5pt, background: walnut, margin: 5.6mm 0 0 }
              - { use: cribbage/blank, with: { label: Special Training } }
          - width: 54mm
            gap: 1mm
            column:
              - { use: cribbage/rule, with: { label: Experience } }
              - { height: 9mm, border-width: 0.8pt, border-color: walnut }
              - font-size: 7pt
                column:
                  - each: "{{@tables.prices}}"
                    justify-content: space-between
                    row:
                      - { text: "{{item.name}}" }
                      - { text: "{{item.cost}}", font-weight: bold }
