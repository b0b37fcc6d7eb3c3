background: white
color: graphite
font-family: heading
min-font-size: 7pt
padding: 3.5mm 4mm
gap: 2mm
column:
  - height: 13mm
    gap: 3mm
    align-items: center
    row:
      - { use: omnitech/compass, with: { size: 13mm }, font-size: 20pt }
      - width: 28mm
        column:
          - { text: "{{upper seat}}", font-size: 18pt, font-weight: bold, line-height: 1, color: "{{lower seat}}" }
          - { text: "{{upper name}}", font-size: 7.5pt, letter-spacing: 0.8pt }
      - { image: ../../data/art/omnitech/bus.svg, object-fit: contain, grow: 1, height: 12mm, color: cyan }
      - font-family: body
        font-size: 8pt
        text: |-
          **The highest Initiative controls the agent, and chooses:**
          - run your own order, and keep the **lowest** card; or
          - run a rival's order as yours, and you may keep the **highest**.
  - grow: 1
    gap: 1.2mm
    row:
      - each: "{{agents}}"
        as: agent
        grow: 1
        border-width: 0.3mm
        border-color: "{{lower seat}}"
        align-items: center
        gap: 1.2mm
        column:
          - align-self: stretch
            height: 9mm
            padding: 1mm 2.5mm
            gap: 2mm
            align-items: center
            background: "{{agent.color}}"
            color: "{{contrast agent.color}}"
            border-width: 0.3mm
            border-color: "{{darken agent.color 0.25}}"
            font-size: 12pt
            font-weight: bold
            row:
              - { text: "{{agent.number}}" }
              - { text: "{{upper agent}}", grow: 1 }
              - { icon: "{{agent.icon}}", width: 6.5mm, height: 6.5mm }
          - width: 42.5mm
            height: 64.5mm
            stack:
              - { use: omnitech/slot, vertical-align: bottom, padding: 6mm, with: { label: "INITIATIVE\nFACE DOWN" } }
              - { left: 4.25mm, top: 11mm, width: 34mm, height: 34mm, image: ../../data/art/omnitech/reticle.svg, color: sky }
              - { left: 11.25mm, top: 18mm, width: 20mm, height: 20mm, icon: "{{agent.icon}}", color: sky, low-ink: drop }
          - { use: omnitech/slot, width: 30mm, height: 30mm, with: { label: "ORDER\nFACE DOWN" } }
