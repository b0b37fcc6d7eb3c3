background: white
color: night
min-font-size: 7pt
stack:
  # The agent stands against the moon, behind the skyline.
  - left: 4mm
    right: 4mm
    top: 15mm
    height: 40mm
    background: linear-gradient(dusk, lamplight)
    overflow: hidden
    stack:
      - { image: ../../data/art/cryptic-city/rays.svg, color: white, opacity: 0.3 }
      - { left: 10.75mm, top: 1.5mm, width: 34mm, height: 34mm, shape: circle, background: paper, border-width: 0.6mm, border-color: brass }
      - { left: 15.25mm, top: 6.5mm, width: 25mm, height: 25mm, icon: "{{icon}}", color: night }
      - { bottom: 0mm, height: 18.5mm, image: ../../data/art/cryptic-city/skyline.svg, color: indigo }
      - { image: ../../data/art/cryptic-city/rain.svg, color: indigo, opacity: 0.25 }
  - { use: cryptic-city/frame, color: indigo }
  - left: 6mm
    right: 6mm
    top: 4.4mm
    text-align: center
    column:
      - { text: "{{name}}", font-family: heading, font-size: 15pt, line-height: 1.15, color: indigo, max-lines: 1 }
      - { text: "{{trade}}", font-size: 7.5pt, font-style: italic }
  - { left: 3mm, right: 3mm, top: 14.8mm, height: 0.35mm, background: indigo }
  - { left: 3mm, right: 3mm, top: 54.9mm, height: 0.35mm, background: indigo }
  - left: 4.5mm
    right: 4.5mm
    top: 56.5mm
    justify-content: space-around
    row:
      - { use: cryptic-city/gauge, with: { stat: Combat, amount: "{{combat}}" } }
      - { use: cryptic-city/gauge, with: { stat: Stealth, amount: "{{stealth}}" } }
      - { use: cryptic-city/gauge, with: { stat: Interrogation, amount: "{{interrogation}}" } }
      - { use: cryptic-city/gauge, with: { stat: Technical, amount: "{{technical}}" } }
  - use: cryptic-city/plaque
    left: 4.6mm
    right: 4.6mm
    top: 67mm
    bottom: 4.6mm
    padding: 1mm 2.5mm
    justify-content: center
    gap: 0.4mm
    column:
      - { text: "{{upper ability}}", font-size: 7pt, font-weight: bold, letter-spacing: 0.8pt, color: bronze }
      - { use: parts/rules-text, with: { words: "{{text}}" }, font-size: 8.5pt }
