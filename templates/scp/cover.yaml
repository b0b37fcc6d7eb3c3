# The door of a containment wing: one cell for each class, with a live card in it.
color: ink
column:
  - height: 47%
    margin: 3mm 4mm 0mm
    border-width: 0.7mm
    column:
      - { use: scp/tape, height: 4mm }
      - padding: 3mm 6mm
        gap: 6mm
        align-items: center
        row:
          - width: 29mm
            height: 29mm
            stack:
              - { image: ../../data/art/scp/hatch.svg, object-fit: contain, color: alarm, low-ink: keep }
              - { icon: "{{@game.icon}}", margin: 8mm }
          - grow: 1
            column:
              - { text: "{{@game.title}}", font-family: stencil, font-size: 66pt, line-height: 0.95, letter-spacing: 5pt }
              - { text: "{{@game.description}}", font-size: 10pt }
      - grow: 1
        padding: 1mm 5mm 4mm
        gap: 4mm
        row:
          - each:
              - { class: Safe, card: deep-storage/tickle-monster, notice: Take your people back }
              - { class: Euclid, card: task-force/the-sculpture, notice: Do not look away }
              - { class: Keter, card: deep-storage/the-unkillable-reptile, notice: Feed it every turn }
            grow: 1
            column:
              - with:
                  tint: '{{lookup @tables.files item.class "color"}}'
                grow: 1
                path: M8 0H92L100 6V100H0V6Z
                border-width: 0.5mm
                background: "linear-gradient(white 30%, {{lighten tint 0.6}})"
                column:
                  - { show: "{{item.card}}", grow: 1, margin: 3.5mm 2mm 2.5mm, box-shadow: 0 0 1.5mm steel }
                  - background: "{{tint}}"
                    color: "{{contrast tint}}"
                    border-width: 0.5mm
                    border-color: ink
                    padding: 1mm 2.5mm
                    align-items: center
                    justify-content: space-between
                    row:
                      - { text: "{{upper item.class}}", font-family: stencil, font-size: 13pt }
                      - { text: "{{upper item.notice}}", font-family: heading, font-size: 9pt }
      - { use: scp/tape, height: 4mm }
  - { content: true, grow: 1, margin: 5mm 8mm 3mm }
