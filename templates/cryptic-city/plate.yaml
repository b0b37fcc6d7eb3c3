# What Advantages and Actions share: a pale card, a corner badge, a window, and the effect.
background: white
color: night
min-font-size: 7pt
stack:
  - { use: cryptic-city/frame, color: "{{tint}}" }
  - left: 4.6mm
    right: 4.6mm
    top: 4.6mm
    height: 11.5mm
    gap: 1.6mm
    align-items: center
    row:
      - use: parts/emblem
        with: { sign: "{{lower label}}", size: 11mm, rim: 1.8mm }
        shape: "{{badge}}"
        background: "{{tint}}"
        border-width: 0.4mm
        border-color: brass
        color: paper
      - grow: 1
        column:
          - { text: "{{name}}", font-family: heading, font-size: 12.5pt, min-font-size: 9pt, max-lines: 1 }
          # In small letters it is no keyword, and so keeps the card's tint.
          - { text: "{{lower label}}", text-transform: uppercase, font-size: 7.5pt, font-weight: bold, letter-spacing: 1.2pt, color: "{{tint}}" }
  - left: 4.6mm
    right: 4.6mm
    top: 17.2mm
    bottom: 4.4mm
    text-align: center
    column:
      - height: 37mm
        path: "{{window}}"
        background: "linear-gradient({{lighten tint 0.75}}, paper)"
        border-width: 0.5mm
        border-color: "{{tint}}"
        overflow: hidden
        align-items: center
        justify-content: center
        stack:
          - { if: "{{eq pattern 'fans'}}", left: 0mm, right: 0mm, top: 0mm, bottom: 0mm, image: ../../data/art/cryptic-city/fans.svg, color: "{{lighten tint 0.55}}" }
          - { if: "{{eq pattern 'rays'}}", left: 0mm, right: 0mm, top: 0mm, bottom: 0mm, image: ../../data/art/cryptic-city/rays.svg, color: white, opacity: 0.5 }
          - { if: "{{eq pattern 'rays'}}", left: 0mm, right: 0mm, bottom: 0mm, height: 18mm, image: ../../data/art/cryptic-city/skyline.svg, color: "{{lighten tint 0.55}}" }
          - { if: "{{eq pattern 'rays'}}", left: 0mm, right: 0mm, top: 0mm, bottom: 0mm, image: ../../data/art/cryptic-city/rain.svg, color: "{{tint}}", opacity: 0.25 }
          - { if: "{{eq pattern 'fans'}}", width: 33mm, height: 33mm, shape: octagon, background: paper, border-width: 0.4mm, border-color: brass }
          - { width: 23mm, height: 23mm, icon: "{{icon}}", color: "{{darken tint 0.2}}" }
      - { if: "{{cue}}", text: "{{cue}}", padding: 0.7mm, background: "{{tint}}", color: white, font-size: 7.5pt, font-weight: bold }
      - grow: 1
        padding: 0.5mm 1mm
        justify-content: space-evenly
        column:
          - { if: "{{gt stats 0}}", use: cryptic-city/stats, with: { roomy: "{{and (lt stats 3) (not text)}}" } }
          - { if: "{{text}}", use: parts/rules-text, with: { words: "{{text}}" }, font-size: 9pt }
          - { use: cryptic-city/flavour }
