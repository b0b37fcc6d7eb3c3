# An admission ticket that folds across the middle, with the ticks inside.
background: white
color: ink
font-family: heading
text-align: center
stack:
  - top: 0
    height: 10mm
    padding: 3mm 3mm 1mm
    background: "{{lower seat}}"
    color: white
    justify-content: space-between
    align-items: center
    row:
      - { text: "{{upper name}}", font-size: 11pt }
      - { text: "ADMIT {count visitors seat=Red}", font-size: 7pt }
  - { top: 11.2mm, text: My Spy is, font-size: 10pt }
  - top: 16mm
    left: 3mm
    right: 3mm
    row:
      - { each: "{{team}}", use: decoys/choice }
  - { top: 35.9mm, height: 0.2mm, line: 0 50% 100% 50%, border-width: 0.4pt, border-style: dashed, border-color: gray }
  - { top: 38.5mm, text: It is after the, font-size: 10pt }
  - top: 43.5mm
    left: 3mm
    right: 3mm
    row:
      - { each: "{{@tables.collections}}", use: decoys/choice }
  - { bottom: 3mm, text: "Tick one in each row. Fold.\nNever write down captures.", font-family: body, font-size: 7pt, line-height: 1.1 }
