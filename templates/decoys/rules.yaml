# A museum's leaflet, with a different visitor loitering at the foot of each page.
color: ink
column:
  - if: "{{eq @page 1}}"
    use: decoys/poster
    with: { title: A guide for visitors }
    height: 31mm
    margin: 3mm 6mm 0mm
    border-width: 0 0 1.2mm
  - if: "{{gt @page 1}}"
    height: 5mm
    margin: 3mm 8mm 0mm
    gap: 1mm
    row:
      - { each: [yellow, blush, mint, yellow, blush, mint], grow: 1, background: "{{item}}", path: M0 40L100 0L98 100H2Z, low-ink: drop }
  - { content: true, grow: 1, margin: 5mm 8mm 1mm, font-size: 10pt }
  - height: 14mm
    margin: 0mm 8mm 2mm
    gap: 2.5mm
    align-items: end
    border-width: 0 0 1.2mm
    font-family: heading
    row:
      - { text: "{{upper @game.title}} · A GUIDE FOR VISITORS", grow: 1, font-size: 8pt, letter-spacing: 2pt, padding: 0 0 1mm }
      - { each: [fedora, gazette, umbrella, camera], if: "{{eq @number @page}}", show: "visitors/{{item}}", width: 11mm, rotate: -6, margin: 0 0 1mm }
      - { text: "{{@page}}", font-size: 20pt, line-height: 1, color: red }
