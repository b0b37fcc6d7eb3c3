# One cell of the rulebook's title block. Takes `label` and `words`.
padding: 0 2mm
border-width: 0 0 0 0.5pt
border-color: blueprint
justify-content: center
column:
  - { text: "{{label}}", font-size: 6pt, letter-spacing: 1pt, color: blueprint }
  - { text: "{{words}}", font-size: 9pt, font-weight: bold }
