background: paper
color: ink
min-font-size: 7pt
stack:
  - left: 3mm
    right: 3mm
    top: 16mm
    height: 38mm
    background: "{{lookup @tables.grades grade}}"
    path: M0 4L46 0L100 2.5L99 52L100 100H1Z
    overflow: hidden
    stack:
      - image: "../../data/art/improbable/backdrop-{{backdrop}}.svg"
        color: "{{darken (lookup @tables.grades grade) 0.14}}"
      - { left: 21.5mm, top: 6.2mm, width: 24mm, height: 24mm, icon: "{{icon}}" }
  - { left: 3mm, right: 3mm, top: 48mm, height: 10mm, image: ../../data/art/improbable/fuse.svg }
  # The dice and the attributes hang at the left, where a fanned hand shows them.
  - use: improbable/tag
    column:
      - width: 8.4mm
        height: 8.4mm
        background: cream
        border-radius: 1.5mm
        rotate: -5
        color: ink
        stack:
          - { if: "{{dice}}", text: "{{dice}}", font-family: heading, font-size: 20pt, line-height: 1, text-align: center, vertical-align: middle }
          - { unless: "{{dice}}", icon: "game-icons:clapperboard", margin: 0.9mm }
      - { each: "{{tests}}", icon: "{{lower item}}", width: 7mm, height: 7mm }
  - { use: improbable/title }
  - left: 4mm
    right: 4mm
    top: 57.8mm
    bottom: 8.2mm
    gap: 1mm
    column:
      - text: '{{#if dice}}{{dice}} {{#if (eq dice 1)}}die{{else}}dice{{/if}} v. {{join tests " + "}}{{else}}Do it for real: {{join tests " + "}}{{/if}}'
        font-family: heading
        font-size: 11.5pt
        min-font-size: 9pt
        max-lines: 1
        letter-spacing: 0.2pt
      - { if: "{{flavour}}", text: "{{flavour}}", grow: 1, font-size: "{{#if (or pass fail)}}9pt{{else}}10.5pt{{/if}}", vertical-align: middle, font-style: italic, line-height: 1.15 }
      - { if: "{{text}}", use: parts/rules-text, with: { words: "{{text}}" }, grow: 1, font-size: "{{#if (or pass fail)}}9pt{{else}}10pt{{/if}}" }
      - { if: "{{pass}}", use: improbable/result, with: { label: Pass, tint: petrol, result: "{{pass}}" } }
      - { if: "{{fail}}", use: improbable/result, with: { label: Fail, tint: rust, result: "{{fail}}" } }
  - { use: improbable/foot, with: { kind: "{{grade}}{{#if dice}} Challenge{{/if}}" } }
