# A share certificate, with a hand of cards for its vignette.
stack:
  - { use: cribbage/engraving, with: { band: 6.5 } }
  - padding: 14mm 16mm 13mm
    column:
      - { text: The Committee requests the pleasure of your treachery, font-family: script, font-size: 19pt, color: walnut, text-align: center }
      - text: "{{@game.title}}"
        font-family: heading
        font-size: 44pt
        line-height: 1.1
        max-lines: 1
        color: bottle
        text-shadow: 0.9pt 0.9pt gold
        text-align: center
      - height: 27%
        margin: 1mm 0 2mm
        align-items: center
        justify-content: center
        stack:
          - { image: ../../data/art/cribbage/waves.svg, color: "#c5d8cc", left: 0, right: 0, top: 24%, bottom: 24%, border-width: 0.7pt 0, border-color: gold }
          - { image: ../../data/art/cribbage/rosette.svg, object-fit: contain, color: gold, left: 0, width: 30%, top: 0, bottom: 0 }
          - { image: ../../data/art/cribbage/rosette.svg, object-fit: contain, color: gold, right: 0, width: 30%, top: 0, bottom: 0 }
          - each:
              - { face: training/sleeper-network, x: 11%, y: 29%, height: 58%, turn: -19 }
              - { face: training/forgery, x: 72.7%, y: 29%, height: 58%, turn: 19 }
              - { face: scenarios/the-masked-ball, x: 22%, y: 12%, height: 76%, turn: -10 }
              - { face: scenarios/the-night-train, x: 56%, y: 12%, height: 76%, turn: 10 }
              - { face: missions/the-nightingale-prototype, x: 38.6%, y: 2%, height: 96%, turn: 0 }
            show: "{{item.face}}"
            left: "{{item.x}}"
            top: "{{item.y}}"
            height: "{{item.height}}"
            rotate: "{{item.turn}}"
            box-shadow: "0 0.5mm 1.6mm #0007"
      - { text: "{{@game.description}}", padding: 0 6mm, font-size: 10.5pt, font-style: italic, color: walnut, text-align: center }
      - { height: 0.7pt, background: gold, margin: 3mm 0 }
      - { content: true, grow: 1 }
