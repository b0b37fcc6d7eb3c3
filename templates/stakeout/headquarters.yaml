background: paper
color: ink
stack:
  - { use: stakeout/banner, left: 8.5mm, right: 8.5mm, top: 6mm }
  # A heading above each track, and its action below. The board draws the track between them.
  - left: 8.5mm
    top: 23mm
    gap: 3mm
    row:
      - each: "{{@tables.actions}}"
        as: action
        width: 43mm
        color: "{{action.tint}}"
        column:
          - { icon: "{{lower action.name}}", height: 12mm }
          - { text: "{{action.name}}", height: 8mm, font-family: heading, font-size: 15pt, text-align: center, vertical-align: bottom }
          - text: "**Move:** {{action.move}}\n{{action.then}}"
            margin: 131mm 0mm 0mm
            height: 29mm
            padding: 2mm
            background: paper
            border-width: 0.7pt
            border-color: "{{action.tint}}"
            color: ink
            font-size: 9pt
            paragraph-spacing: 1mm
  - left: 8.5mm
    right: 8.5mm
    top: 208mm
    gap: 5mm
    font-size: 10pt
    paragraph-spacing: 0.8mm
    row:
      - width: 84mm
        gap: 1mm
        column:
          - { text: A turn, font-family: heading, font-size: 14pt, color: rust }
          - text: |-
              1. **Trade** alliance tokens.
              2. **Move round** HQ markers, by HQ card.
              3. **Move square** HQ markers, by HQ card.
              4. **Act** and drop to 0, or wait. Then you may attempt the mission.
              5. **Replace** the {value tables.limits.tag-row} face-up TAG cards.
          - { text: "*Markers go in HQ order: highest position first, then left to right.*" }
      - grow: 1
        gap: 1mm
        column:
          - { text: Your HQ card names…, font-family: heading, font-size: 14pt, color: rust }
          - text: |-
              - **The marker's own track:** go up one.
              - **An empty track:** go to its position {value tables.limits.entry}.
              - **Another track:** swap with an opponent's marker there that is lower than yours.
              - **A move that cannot be made:** go up one.
          - { text: "*No player ever has two markers on one track. A marker's position is its action points (AP).*" }
