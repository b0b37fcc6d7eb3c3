background: paper
color: ink
stack:
  - { use: stakeout/river }
  - { image: ../../data/art/stakeout/streets.svg }
  - { use: parts/frame, with: { inset: 3mm }, border-width: 1.2pt, border-color: walnut }
  - { use: stakeout/district, with: { district: Embassy Hill }, left: 55mm, top: 84mm, rotate: -4 }
  - { use: stakeout/district, with: { district: Downtown }, left: 316mm, top: 84mm, rotate: 3 }
  - { use: stakeout/district, with: { district: Old Town }, left: 70mm, top: 282mm, rotate: -3 }
  - { use: stakeout/district, with: { district: Docklands }, left: 302mm, top: 197mm, rotate: 2 }
  # The title and the toll table lie in the bay.
  - right: 8mm
    bottom: 8mm
    width: 80mm
    background: paper
    border-width: 1pt
    border-color: walnut
    padding: 5mm 4mm 4mm
    gap: 2mm
    font-size: 10pt
    column:
      - { text: "{{@game.title}}", font-family: heading, font-size: 38pt, line-height: 1, text-align: center }
      - { height: 4mm, image: ../../data/art/stakeout/stripes.svg, object-fit: contain }
      - { text: The \toll for a connection, font-family: heading, font-size: 12pt, color: rust, margin: 1mm 0mm 0mm }
      - text: |-
          - **Your marker is on it:** your spot's number.
          - **It is not:** the lowest free spot's number.
          - **It is full of others:** {value tables.tolls.full} AP.
          - The Director always pays {value tables.tolls.director} AP.
