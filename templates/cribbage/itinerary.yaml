background: white
min-font-size: 7pt
padding: 4mm
column:
  - grow: 1
    border-width: 1.4pt
    border-color: claret
    padding: 2.5mm 3mm
    gap: 1.4mm
    column:
      - { text: For the Game Master, font-family: script, font-size: 15pt, color: walnut, text-align: center }
      - { text: "{{name}}", font-family: heading, font-size: 12pt, max-lines: 1, color: claret, text-align: center }
      - { use: cribbage/rule, with: { label: "{{length scenarios}} Scenarios" } }
      - grow: 1
        column:
          - each: "{{scenarios}}"
            as: scene
            grow: 1
            gap: 1.6mm
            padding: 0 1mm
            align-items: center
            background: "{{#if (eq scene.name opener.name)}}vellum{{/if}}"
            row:
              - { text: "{{scene.number}}", width: 4mm, font-weight: bold, color: claret, text-align: right }
              - { icon: "{{scene.icon}}", width: 5mm, height: 5mm, color: bottle }
              - { text: "{{scene.name}}", grow: 1, font-size: 8.5pt, max-lines: 1 }
              - { if: "{{eq scene.name opener.name}}", icon: opener, width: 3.5mm, height: 3.5mm, color: claret }
      - { text: "{opener} Suggested opener", font-size: 7pt, color: claret, text-align: right }
      - { use: cribbage/rule, with: { label: Reveal at halfway } }
      - { text: "{{secret}}", font-size: 8.5pt, font-style: italic, text-align: center }
