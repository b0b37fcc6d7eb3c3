background: white
color: night
min-font-size: 7pt
stack:
  - left: 4mm
    right: 4mm
    top: 4mm
    height: 41mm
    overflow: hidden
    stack:
      - { image: ../../data/art/cryptic-city/rays.svg, color: "#e4e4f4" }
      - { image: ../../data/art/cryptic-city/rain.svg, color: indigo, opacity: 0.25 }
      - { left: 9.25mm, top: 2.5mm, width: 37mm, height: 37mm, shape: circle, background: paper, image: ../../data/art/cryptic-city/sigil.svg, color: brass }
      - { left: 17.75mm, top: 11mm, width: 20mm, height: 20mm, shape: circle, background: paper, low-ink: drop }
      - { left: 17.25mm, top: 10.5mm, width: 21mm, height: 21mm, icon: "{{icon}}", color: indigo }
  - { use: cryptic-city/frame, color: indigo }
  # The two rewards hang from the top corners.
  - { use: cryptic-city/pennant, left: 4.8mm, background: indigo, color: lamplight, with: { amount: "{{points}}", sign: points } }
  - { use: cryptic-city/pennant, right: 4.8mm, background: lamplight, color: night, with: { amount: "+{{influence}}", sign: influence } }
  - { use: parts/title, left: 5.5mm, right: 5.5mm, top: 45mm, height: 7mm, font-size: 12.5pt, min-font-size: 9pt, max-lines: 1, color: indigo, text-align: center }
  - use: cryptic-city/plaque
    left: 4.6mm
    right: 4.6mm
    top: 52.5mm
    bottom: 4.6mm
    padding: 1.2mm 2mm
    justify-content: space-evenly
    font-size: 8pt
    column:
      - { text: REQUIRES, font-size: 7pt, font-weight: bold, letter-spacing: 1.2pt, color: bronze }
      - { use: cryptic-city/stats, with: { roomy: "{{and (lt stats 3) (not (or needs bribe after-fight))}}" } }
      - { if: "{{needs}}", text: "The agent carries {{#if (ne needs 'Gear')}}a {{/if}}{{icon (lower needs)}} **{{needs}}**." }
      - { if: "{{bribe}}", text: "You **pay {{bribe}}** {influence}." }
      - { if: "{{after-fight}}", text: "The agent **won a fight** this turn." }
      - { use: cryptic-city/flavour }
