# One stat, as a chip: its icon, its number and its name. It is larger if `roomy`.
with: { size: "{{#if roomy}}5.8mm{{else}}4.3mm{{/if}}" }
padding: "0.8mm {{#if roomy}}2.4mm{{else}}1mm{{/if}}"
background: lamplight
color: night
border-width: 0.25mm
border-color: brass
border-radius: 0.8mm
align-items: center
column:
  - gap: 0.5mm
    align-items: center
    row:
      - { icon: "{{lower stat}}", width: "{{size}}", height: "{{size}}", color: bronze }
      - { text: "{{amount}}", font-family: heading, font-size: "{{#if roomy}}18pt{{else}}14pt{{/if}}", line-height: 1 }
  - { if: "{{lt stats 4}}", text: "{{stat}}", font-size: 7pt, line-height: 1.1 }
