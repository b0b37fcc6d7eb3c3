background: white
color: "{{lower seat}}"
font-family: heading
text-align: center
padding: 3mm
gap: 0.5mm
column:
  - { use: omnitech/compass, with: { size: 17.5mm }, align-self: center, background: white, color: "{{lower seat}}", border-width: 0.8mm }
  - { text: "{{upper seat}}", font-size: 8pt, font-weight: bold, letter-spacing: 1pt }
