# One square of any board. The floor takes the board's colour; everything else looks the same on all four.
background: "{{lighten @deck.color 0.96}}"
low-ink: drop
stack:
  - { if: '{{eq kind "floor"}}', image: ../../data/art/alpha-complex/plate.svg, color: "{{lighten @deck.color 0.72}}" }
  - { if: "{{sealed}}", image: ../../data/art/alpha-complex/hatch.svg, color: "#f3d35e" }
  - if: '{{and sealed (eq kind "floor")}}'
    use: alpha-complex/sign
    with: { sign: game-icons:padlock, word: Sealed }
    color: "#6d5a12"

  - if: '{{eq kind "laser"}}'
    stack:
      - { background: "#fdeae6", image: ../../data/art/alpha-complex/beams.svg, color: "#f0a59d", low-ink: drop }
      - { icon: laser, top: 6.5mm, left: 6.5mm, right: 6.5mm, bottom: 6.5mm, color: red }
  - if: '{{eq kind "waste"}}'
    stack:
      - { image: ../../data/art/alpha-complex/puddle.svg, color: "#c3e35a" }
      - { icon: waste, top: 6mm, left: 6mm, right: 6mm, bottom: 6mm, color: "#35500c" }
  - if: '{{eq kind "belt"}}'
    rotate: "{{turn}}"
    stack:
      - { background: "#eef0f1", image: ../../data/art/alpha-complex/belt.svg, color: "#c3c9cd", low-ink: drop }
      - { icon: belt, top: 6.5mm, left: 6.5mm, right: 6.5mm, bottom: 6.5mm, color: "#55626a" }
  - if: '{{eq kind "machinery"}}'
    stack:
      - { background: "{{background}}", image: ../../data/art/alpha-complex/hatch.svg, color: "{{lighten @deck.color 0.45}}", low-ink: drop }
      - { top: 0.4mm, left: 0.4mm, right: 0.4mm, bottom: 0.4mm, border-width: 0.8mm, border-color: ink, low-ink: keep }
      - { icon: "{{icon}}", top: 4.5mm, left: 4mm, right: 4mm, bottom: 3mm, color: "{{darken @deck.color 0.55}}" }

  - if: '{{eq kind "symbol"}}'
    stack:
      - { top: 3.6mm, left: 3.6mm, right: 2.4mm, bottom: 2.4mm, padding: 3mm, shape: octagon, low-ink: auto, background: "{{lighten society 0.85}}", border-width: 1.4pt, border-color: "{{society}}", icon: "{{society}}" }
  - if: '{{or (eq kind "kiosk") (eq kind "terminal") (eq kind "tube") (eq kind "archive")}}'
    color: '{{#if (eq kind "kiosk")}}teal{{else if (eq kind "archive")}}blue{{else}}ink{{/if}}'
    stack:
      - top: 1.4mm
        left: 1.4mm
        right: 1.4mm
        bottom: 1.4mm
        background: '{{#if (eq kind "kiosk")}}screen{{else if (eq kind "terminal")}}hazard{{else}}white{{/if}}'
        border-width: 1pt
        border-radius: 1.5mm
        low-ink: auto
      - { use: alpha-complex/sign, with: { sign: "{{kind}}", word: "{{kind}}{{#if number}} {{number}}{{/if}}" } }
  - if: '{{eq kind "lift"}}'
    background: white
    stack:
      - { use: alpha-complex/stripes, top: 0, left: 0, right: 0, height: 1.8mm }
      - { use: alpha-complex/stripes, bottom: 0, left: 0, right: 0, height: 1.8mm }
      - { icon: lift, top: 5mm, left: 3mm, width: 10mm, height: 10mm, color: ink }
      - { text: LIFT, top: 8.5mm, left: 14mm, font-family: terminal, font-size: 9pt }
      - { text: "{{@deck.title}}", top: 15.6mm, left: 2mm, right: 2mm, height: 7mm, color: "{{@deck.color}}", font-family: heading, font-size: 9pt, line-height: 1, text-align: center, vertical-align: middle }
