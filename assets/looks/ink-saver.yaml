title: Ink saver
description: White paper, fine lines and good type, for almost no ink
order: 6
colors: ["#c8372d", "#1f63b5", "#21824a", "#8440b0", "#c27500", "#0c8791", "#c42f7d", "#4a5260"]
fonts:
  outfit: Outfit-SemiBold.woff
text-scale: 1.1

front:
  with: $colors
  padding: $edge
  color: "#22252b"
  font-size: $textSize
  stack:
    - note: The frame
      padding: 2.8mm 3mm
      when tight: { padding: 1.2mm }
      gap: 1.8mm
      border-width: 0.6pt
      border-color: "{{darken $tint 0.2}}"
      border-radius: 2mm
      column:
        - note: The heading
          gap: 1.5mm
          align-items: center
          when no-words no-facts no-window: { grow: 1 }
          font-family: outfit
          row:
            - grow: 1
              gap: 0.8mm
              column:
                - needs: kinds
                  text: $kinds
                  color: "{{darken $tint 0.3}}"
                  font-size: 6.5pt
                  letter-spacing: 1pt
                  text-transform: uppercase
                - text: $title
                  font-size: 14pt
                  when long-title|tight|prompt: { font-size: 12pt }
                  when no-words no-facts no-art no-tight: { font-size: 20pt, min-font-size: 9pt }
                  min-font-size: 7pt
                  when no-long-title no-tight words|facts|art: { height: 5.4mm, vertical-align: middle }
                  line-height: 1
            - for: cost
              text: $value
              min-width: 9mm
              height: 9mm
              padding: 0 1.2mm
              color: "{{darken $tint 0.3}}"
              font-size: 15pt
              text-align: center
              vertical-align: middle
              border-width: 0.8pt
              border-radius: 4.5mm
        - { only: no-tight, icon: rule.svg, width: 16mm, height: 1.6mm, color: "{{darken $tint 0.2}}" }
        - only: words|window|facts
          grow: 1
          gap: 2mm
          $flow:
            - only: window
              lacks: picture icons
              icon: rosette.svg
              grow: 1
              min-height: $leastArt
              margin: 1mm
              color: "{{darken $tint 0.2}}"
            - { for: picture, image: $value, grow: 1, min-height: $leastArt, border-radius: 1mm }
            - needs: icons
              when no-picture: { grow: 1, min-height: $leastArt, padding: 3mm }
              when picture: { height: 8mm }
              when picture wide: { width: 8mm }
              justify-content: center
              align-items: center
              color: "{{darken $tint 0.2}}"
              row:
                - { for: icons, icon: $value, grow: 1, height: 100%, max-height: 24mm }
            - note: The words. They shrink only on a crowded card.
              only: words
              when wide: { width: 60% }
              when window no-wide: { min-height: $room }
              when no-window: { grow: 1 }
              justify-content: center
              gap: 1.6mm
              line-height: 1.25
              min-font-size: $leastSize
              column:
                - { for: prompt, text: $value, font-family: outfit, font-size: $promptSize, line-height: 1.15 }
                - { for: subtitles, text: $value, font-family: outfit, color: "{{darken $tint 0.3}}" }
                - { for: passages, text: $labelled, paragraph-spacing: 0.6mm }
                - { for: flavors, text: $value, font-size: 8pt, font-style: italic, color: "#666b75" }
        - { only: tight, needs: facts, text: $facts, font-size: 7.5pt, min-font-size: $leastSize, color: "#4a4f59" }
        - only: no-tight
          needs: facts
          flex-wrap: wrap
          font-size: 7.5pt
          min-font-size: $leastSize
          color: "#4a4f59"
          when no-words: { font-size: $textSize }
          row:
            - { for: facts, text: $labelled, margin: 0 2.4mm 0 0 }
        - needs: numbers
          padding: 1.6mm 0 0
          gap: 1mm
          when many-numbers: { gap: null }
          flex-wrap: wrap
          border-width: 0.4pt 0 0
          border-color: "{{darken $tint 0.2}}"
          row:
            - { for: numbers, use: number, with: { value: $value, label: $label } }
        - { needs: references, text: $references, color: "#666b75", font-size: 5.5pt }

parts:
  number:
    margin: 0 3mm 0 0
    when many-numbers: { min-width: $numberWidth, margin: null, padding: 0 0.6mm 0.6mm 0 }
    font-family: outfit
    line-height: 1.05
    column:
      - { text: "{{value}}", font-size: 16pt, when many-numbers: { font-size: 14pt } }
      - { text: "{{label}}", color: "{{darken $tint 0.3}}", font-size: 5.5pt, letter-spacing: 0.3pt, text-transform: uppercase }

back:
  with: $colors
  padding: $inset
  gap: 3mm
  justify-content: center
  color: "{{darken $tint 0.3}}"
  font-family: outfit
  text-align: center
  column:
    - { icon: rosette.svg, height: 34mm, when emblem: { icon: $emblem, height: 16mm } }
    - { text: $title, color: "#22252b", font-size: $titleSize, min-font-size: 5pt, max-lines: 2, line-height: 1 }
    - { only: caption, text: $caption, font-size: 7pt, min-font-size: 5pt, max-lines: 2, letter-spacing: 1pt, text-transform: uppercase }
