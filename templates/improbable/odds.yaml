background: paper
color: ink
min-font-size: 7pt
padding: 3.2mm 4mm
text-align: center
column:
  - { use: improbable/banner, with: { words: "{{name}}" } }
  - { text: The chance of rolling no more than the target, font-size: 7pt, margin: 0.6mm 0mm }
  - font-family: heading
    font-size: 9.5pt
    color: rust
    row:
      - { text: TARGET, grow: 1 }
      - { repeat: "{{@tables.limits.rolling}}", text: "{{@number}} {{#if (eq @number 1)}}DIE{{else}}DICE{{/if}}", grow: 1 }
  - each: "{{rows}}"
    as: line
    grow: 1
    align-items: center
    font-size: 7.5pt
    line-height: 1
    background: '{{#if line.shaded}}{{lighten "teal" 0.72}}{{/if}}'
    low-ink: drop
    row:
      - { text: "{{line.target}}", grow: 1, font-weight: bold }
      - { each: "{{line.odds}}", text: "{{item}}", grow: 1 }
