# Black, so that nobody takes an Objective for a Challenge.
background: paper
color: ink
min-font-size: 7pt
stack:
  - left: 3mm
    right: 3mm
    top: 3mm
    height: 50mm
    background: ink
    path: M0 1L100 0L99 100L48 97L1 100Z
    overflow: hidden
    stack:
      - { left: -6mm, right: -6mm, top: -3mm, height: 69.5mm, image: ../../data/art/improbable/rays.svg, color: "#343032" }
      - left: 12.75mm
        top: 14.8mm
        width: 32mm
        height: 32mm
        shape: circle
        background: '{{#if limits}}{{lookup @tables.sets set "tint"}}{{else}}smoke{{/if}}'
        stack:
          - { image: ../../data/art/improbable/sights.svg, color: cream }
          - { icon: "{{icon}}", margin: 6.2mm }
  - { left: 5mm, top: 6mm, width: 7mm, height: 7mm, icon: "{{lower set}}", color: cream }
  - { use: improbable/title, left: 14mm, right: 5mm, top: 4.2mm, font-size: 16pt, color: cream }
  - left: 4mm
    right: 4mm
    top: 54.2mm
    bottom: 8mm
    gap: 0.9mm
    justify-content: space-between
    column:
      - { text: "{{flavour}}", font-size: "{{#if limits}}7.5pt{{else}}10pt{{/if}}", font-style: italic, line-height: 1.1 }
      - { if: "{{limits}}", text: "**Early:** {{text}}", font-size: 8pt, line-height: 1.1 }
      - if: "{{limits}}"
        gap: 0.8mm
        align-items: center
        row:
          - { text: "**Last:** fails allowed, by team size", width: 14mm, font-size: 7pt, line-height: 1.1 }
          - each: "{{limits}}"
            use: parts/stat
            with: { value: "{{item}}", caption: "with {{add @number 1}}", caption-font: body }
            grow: 1
            padding: 0.7mm 0mm
            background: '{{lighten (lookup @tables.sets set "tint") 0.5}}'
            path: M0 3L100 0L98 100L2 97Z
            font-size: 15pt
      - { unless: "{{limits}}", text: BLANK, font-family: heading, font-size: 26pt, line-height: 1, letter-spacing: 3pt, color: rust }
      - { unless: "{{limits}}", text: "This is not one of the {value tables.limits.goal} that you need. Discard it.", font-size: 8.5pt, line-height: 1.1 }
  - { use: improbable/foot, with: { kind: Objective } }
