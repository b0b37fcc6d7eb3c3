# An exhibition poster: cut paper, the visitors, and a game in progress.
color: ink
column:
  - height: 60%
    stack:
      - { left: 47%, right: 2mm, top: 3mm, bottom: 44mm, background: "linear-gradient({{lighten 'mint' 0.4}}, paper)", path: M14 4L100 0L97 100L0 92Z, low-ink: drop }
      - { left: 6mm, top: 7mm, text: THE MUSEUM IS NOW OPEN, font-family: heading, font-size: 11pt, letter-spacing: 2.5pt, color: red }
      - { left: 5mm, top: 14mm, width: 108mm, text: "{{@game.title}}", font-family: heading, font-size: 88pt, line-height: 1, max-lines: 1, rotate: -4, text-shadow: 3pt 3pt yellow }
      - { left: 6mm, top: 52mm, width: 68mm, text: "{{@game.description}}", font-size: 12pt, line-height: 1.3 }
      - right: 12mm
        top: 10mm
        width: 74mm
        height: 96mm
        rotate: 5
        stack:
          - { show: gallery, box-shadow: "0 0.8mm 2mm #22262e80" }
          # Each visitor's square, counted from the top left.
          - each:
              - { who: fedora, x: 2, y: 2 }
              - { who: shades, x: 1, y: 3 }
              - { who: umbrella, x: 4, y: 5 }
              - { who: bowler, x: 4, y: 2 }
              - { who: gazette, x: 5, y: 3 }
              - { who: camera, x: 5, y: 6 }
            show: "visitors/{{item.who}}"
            left: "{{add 4 (multiply item.x 9.59)}}mm"
            top: "{{add 16.9 (multiply item.y 9.59)}}mm"
            width: 8.4mm
            box-shadow: "0 0.4mm 0.8mm #22262e"
      - { show: slips/red-slip, right: 88mm, top: 62mm, width: 28mm, rotate: -10, box-shadow: "0 0.8mm 2mm #22262e80" }
      - { left: 5mm, right: 5mm, bottom: 1.5mm, height: 48mm, image: ../../data/art/decoys/visitors.svg, object-fit: contain, object-position: bottom, low-ink: keep }
      - { left: 5mm, right: 5mm, bottom: 0mm, height: 1.5mm, background: ink }
  - { content: true, grow: 1, margin: 5mm 6mm 2mm }
