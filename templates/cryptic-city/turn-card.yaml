background: white
color: night
font-size: 7.5pt
min-font-size: 7pt
line-height: 1.12
stack:
  - { use: cryptic-city/frame, color: "{{seat}}" }
  - padding: 4.8mm 5mm 5.2mm
    justify-content: space-between
    column:
      - use: cryptic-city/plaque
        background: "{{seat}}"
        color: paper
        padding: 1.2mm 2.5mm
        gap: 1.5mm
        align-items: center
        row:
          - { icon: "{{lookup @tables.organisations seat 'emblem'}}", width: 7mm, height: 7mm }
          - { text: "{{lookup @tables.organisations seat 'title'}}", grow: 1, font-family: heading, font-size: 11pt, max-lines: 1 }
      - text: "**1. Income.** Draw {plural tables.limits.draw: # Action | # Actions}. Take {{@tables.limits.income}} {influence}."
      - text: "**2. Planning.** Play {planning} Actions."
      - text: "**3. Orders.** One marker on each agent."
      - text: "**4. Reveal.** Play {reveal} Actions. Bluffs go home."
      - text: "**5. Resolve**, type by type:"
      - gap: 1.4mm
        column:
          - each: "{{@tables.orders}}"
            as: order
            if: "{{order.basic}}"
            use: parts/icon-row
            with: { sign: "{{lower order.name}}", size: 4.6mm, sign-color: "{{seat}}", words: "**{term {{order.name}}.}** {{order.basic}}" }
            padding: 0mm 0mm 0mm 2.5mm
            font-size: 7pt
      - text: "**6. Clean-up.** Take back markers. Keep up to {{@tables.limits.hand}} Actions. No Secret taken? Change one. Pass Omnipotence."
