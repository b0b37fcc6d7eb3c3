background: paper
color: ink
min-font-size: 7pt
stack:
  - left: 3mm
    right: 3mm
    top: 13mm
    height: 23mm
    background: '{{lookup @tables.sets set "tint"}}'
    path: M0 3L100 0L99 96L1 100Z
    overflow: hidden
    stack:
      - { left: -2mm, right: -8mm, top: -11mm, height: 45mm, image: ../../data/art/improbable/rays.svg, color: '{{darken (lookup @tables.sets set "tint") 0.14}}' }
      - { left: 10mm, top: 1.2mm, width: 21mm, height: 20.5mm, background: cream, path: M30 2L72 0L98 28L100 68L70 99L28 100L1 72L2 30Z }
      - { left: 13mm, top: 4mm, width: 15mm, height: 15mm, icon: "{{icon}}" }
  - use: improbable/tag
    width: 8mm
    padding: 1.4mm 0mm 2.6mm
    gap: 1.2mm
    column:
      - { each: "{{matches}}", icon: "{{lower item}}", width: 5.4mm, height: 5.4mm }
  - { use: improbable/title, left: 12.2mm, right: 3mm, height: 9.2mm, font-size: 12pt, min-font-size: 9pt }
  - left: 3.2mm
    right: 3.2mm
    top: 37mm
    bottom: 7.2mm
    gap: 0.7mm
    font-size: 7pt
    line-height: 1.1
    column:
      - { text: '{{join matches " / "}}', font-family: heading, font-size: 9pt, max-lines: 1 }
      - { text: "Remove {plural tables.removes.gadget: # die | # dice}. Reorder a stack’s top {value tables.limits.reorder} cards." }
      - { if: "{{text}}", text: "{{text}}", grow: 1, font-size: 7.5pt, font-weight: bold }
      - { if: "{{flavour}}", text: "{{flavour}}", grow: 1, font-size: 7.5pt, font-style: italic }
  - { use: improbable/foot, left: 3.2mm, right: 3.2mm, bottom: 3mm, font-size: 7pt, with: { kind: Gadget } }
