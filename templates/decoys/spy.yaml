background: white
stack:
  - left: 4mm
    top: 2.6mm
    width: 14mm
    height: 14mm
    shape: "{{lookup @tables.shapes seat}}"
    background: yellow
    border-width: 0.5mm
    border-color: "{{lower seat}}"
    overflow: hidden
    padding: 1.5mm 0 0
    icon: "{{icon}}"
  - { left: 0, right: 0, top: 17mm, text: "{{upper seat}} SPY", color: ink, font-family: heading, font-size: 8pt, text-align: center }
