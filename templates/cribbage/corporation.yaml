# A share certificate.
background: ivory
min-font-size: 7pt
padding: 3mm
stack:
  - { image: ../../data/art/cribbage/waves.svg, color: "{{lighten color 0.88}}", left: 4mm, right: 4mm, top: 4mm, height: 20mm }
  - { image: ../../data/art/cribbage/border-certificate.svg, color: "{{color}}" }
  - padding: 5.2mm 6.5mm 5.4mm
    gap: 0.6mm
    column:
      - align-items: center
        row:
          - { icon: "{{lower skill}}", width: 7mm, height: 7mm, color: "{{color}}" }
          - { text: "{{name}}", grow: 1, font-family: heading, font-size: 16pt, max-lines: 1, color: "{{color}}", text-align: center }
          - { text: "No. {{@index}}", width: 7mm, font-size: 7pt, font-weight: bold, color: claret }
      - { use: cribbage/rule, with: { label: "{{trade}}" } }
      - { text: The bearer holds one share and no scruples, font-family: script, font-size: 13pt, color: walnut, text-align: center }
      - grow: 1
        gap: 3mm
        align-items: center
        row:
          - { use: cribbage/seal, with: { emblem: "{{icon}}", ink: "{{color}}", span: 32 } }
          - grow: 1
            gap: 1.3mm
            column:
              - { use: cribbage/clause, with: { label: Skill, terms: "Start with {value tables.wording.best} dice in **{{skill}}**." } }
              - { use: cribbage/clause, with: { label: '\Aspect', terms: "*{{aspect}}*\nStrength {value tables.start.strength}, Known {value tables.start.known}." } }
              - { use: cribbage/clause, with: { label: Perk, terms: "{{perk}}" } }
