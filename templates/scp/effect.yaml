# One effect, with its label on a tab at the side.
grow: 1
background: white
border-width: 0.3mm
border-color: ink
row:
  - width: 4.4mm
    background: "{{tab}}"
    color: "{{contrast tab}}"
    rotate: 270
    text: "{{upper label}}"
    font-family: heading
    font-size: 8pt
    letter-spacing: 0.4pt
    text-align: center
    vertical-align: middle
  - { use: parts/rules-text, grow: 1, padding: 0.3mm 1.2mm, font-size: 8.5pt, line-height: 1.12, reminders: fit }
