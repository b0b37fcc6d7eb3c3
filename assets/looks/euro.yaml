title: Clean euro
description: Cream card, an arched picture, calm colours and plain tokens
order: 3
colors: ["#4f7d4a", "#b5533a", "#3d6e96", "#c8922a", "#7a5584", "#2f8582", "#8a6240", "#b4566f"]
fonts:
  young-serif: YoungSerif-Regular.woff

front:
  with: $colors
  background: "#f7efdd"
  color: "#3a2e25"
  font-size: $textSize
  column:
    - note: The band, which runs off the top of the card
      padding: $edge $edge 2mm
      when tight: { padding: $edge $edge 1mm }
      gap: 2mm
      align-items: center
      background: "{{$tint}}"
      color: "{{contrast $tint}}"
      row:
        - for: cost
          text: $value
          min-width: 8.6mm
          height: 8.6mm
          padding: 0 1mm
          color: "#3a2e25"
          font-size: 13pt
          font-weight: bold
          text-align: center
          vertical-align: middle
          background: "#f6c85f"
          border-width: 1.2pt
          border-color: "#fff6df"
          border-radius: 4.3mm
        - grow: 1
          when no-tight: { min-height: 9.2mm }
          gap: 0.3mm
          justify-content: center
          when no-cost: { text-align: center }
          column:
            - { text: $title, font-family: young-serif, font-size: 12.5pt, min-font-size: 7pt, line-height: 1.05, when no-long-title no-tight: { height: 5.4mm, vertical-align: middle } }
            - { needs: kinds, text: $kinds, font-size: 6.5pt, letter-spacing: 0.8pt, text-transform: uppercase }
    - { height: 0.9mm, background: "{{lighten $tint 0.55}}" }
    - grow: 1
      padding: 2.4mm $inset $edge
      when tight: { padding: 1mm $edge $edge }
      gap: 2mm
      $flow:
        - only: window
          note: The picture. It takes the room that the words leave.
          grow: 1
          min-height: $leastArt
          overflow: hidden
          background: "{{lighten $tint 0.78}}"
          border-width: 0.8pt
          border-color: "{{$tint}}"
          border-radius: 14mm 14mm 1.5mm 1.5mm
          stack:
            - { lacks: picture icons, image: village.svg, color: "{{$tint}}", object-position: 50% 48% }
            - { for: picture, image: $value }
            - needs: icons
              when picture: { right: 0, bottom: 0, height: 13mm, background: "#f7efdd", border-radius: 2mm 0 0 0 }
              padding: 2mm
              color: "{{darken $tint 0.3}}"
              row:
                - { for: icons, icon: $value, when no-picture: { grow: 1 }, when picture: { width: 9mm } }
        - when wide: { width: 60% }
          when no-window: { grow: 1 }
          gap: 1.4mm
          column:
            - note: The words. They shrink only on a crowded card.
              only: words|facts|no-window
              when window no-wide: { min-height: $room }
              when wide|no-window: { grow: 1 }
              gap: 1.3mm
              justify-content: center
              text-align: $align
              min-font-size: $leastSize
              column:
                - { for: prompt, text: $value, font-family: young-serif, font-size: $promptSize, text-align: center }
                - { for: subtitles, text: $value, font-family: young-serif, color: "{{darken $tint 0.35}}" }
                - { for: passages, text: $labelled, paragraph-spacing: 0.6mm }
                - { for: flavors, text: $value, font-size: 7.5pt, font-style: italic, color: "#7a6857" }
                - { only: tight, needs: facts, text: $facts, font-size: 7.5pt, color: "{{darken $tint 0.4}}" }
                - only: no-tight
                  needs: facts
                  flex-wrap: wrap
                  justify-content: $align
                  font-size: 7.5pt
                  color: "{{darken $tint 0.4}}"
                  when no-words: { font-size: $textSize }
                  row:
                    - { for: facts, text: $labelled, margin: 0 2.4mm 0 0, when centered: { margin: 0 1.2mm } }
            - needs: numbers
              gap: 1.2mm
              justify-content: center
              when many-numbers: { gap: null }
              flex-wrap: wrap
              row:
                - { for: numbers, use: number, with: { value: $value, label: $label } }
            - { needs: references, text: $references, color: "#7a6857", font-size: 5.5pt, text-align: center }

parts:
  number:
    padding: 0.5mm 2.2mm 0.5mm 0.6mm
    gap: 1.2mm
    align-items: center
    background: "#ebdfc3"
    border-radius: 1.6mm
    when many-numbers: { min-width: $numberWidth, padding: 0.4mm, gap: 0.4mm, background: null, border-radius: null }
    $numberFlow:
      - text: "{{value}}"
        min-width: 6.4mm
        padding: 0.6mm 1mm
        color: "{{contrast $tint}}"
        font-size: 11.5pt
        font-weight: bold
        text-align: center
        background: "{{$tint}}"
        border-radius: 1.2mm
      - { text: "{{label}}", font-size: 7pt, when many-numbers: { font-size: 6.5pt } }

back:
  with: $colors
  background: "#f7efdd"
  padding: $edge
  text-align: center
  stack:
    - { background: "{{$tint}}", image: tiles.svg, border-radius: 2mm }
    - margin: 7mm 6mm
      padding: 3mm
      gap: 2.4mm
      justify-content: center
      background: "#f7efdd"
      color: "{{darken $tint 0.38}}"
      border-radius: 22mm 22mm 2mm 2mm
      column:
        - { icon: laurel.svg, height: 24mm, when emblem: { icon: $emblem } }
        - { text: $title, font-family: young-serif, font-size: $titleSize, min-font-size: 5pt, max-lines: 2, line-height: 1.05 }
        - { only: caption, text: $caption, font-size: 7pt, min-font-size: 5pt, max-lines: 2, letter-spacing: 0.8pt, text-transform: uppercase }
