# The back of a turn card: what the icons mean.
background: white
color: night
font-size: 7.5pt
min-font-size: 7pt
stack:
  - { use: cryptic-city/frame, color: indigo, margin: 0.8mm }
  - { left: 5mm, right: 5mm, top: 6mm, text: "Reveal {{@tables.limits.goal}} {points} to win", font-family: heading, font-size: 13pt, color: indigo, text-align: center }
  - use: cryptic-city/plaque
    left: 5mm
    right: 5mm
    top: 13mm
    bottom: 5.6mm
    padding: 2.5mm 3mm
    text-align: left
    justify-content: space-evenly
    column:
      - flex-wrap: wrap
        row:
          - each: [Combat, Stealth, Interrogation, Technical, Influence, Points, Gear, Contact, Relic]
            use: parts/icon-row
            with: { sign: "{{lower item}}", size: 4.4mm, sign-color: indigo, words: "{{item}}" }
            width: 50%
            padding: 0.5mm 0mm
            gap: 1.2mm
      - { height: 0.3mm, background: brass }
      - text: "**Bids.** The highest pays. Tied top bidders lose their bids and bid again."
      - text: "**Crowd charge.** If several players order an Advantage, or an Action, on one agent, each pays {{@tables.limits.crowd}} {influence} per such order."
      - text: "**Gaining control** earns you an advanced marker."
      - text: "An agent carries up to {{@tables.limits.carry}} Advantages."
