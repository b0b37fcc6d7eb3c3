title: Fantasy frame
description: Parchment and gold in a dark frame, with shields for numbers
order: 1
colors: ["#a32a22", "#1f5a9c", "#27703f", "#6a3a9c", "#b8791a", "#15787e", "#a3356f", "#565e6c"]
fonts:
  cinzel: Cinzel-Bold.woff
  crimson: { regular: CrimsonPro-Medium.woff, italic: CrimsonPro-MediumItalic.woff, bold: CrimsonPro-Bold.woff }
text-scale: 1.1

front:
  with: $colors
  background: "#17110d"
  padding: $edge
  gap: 0.8mm
  color: "#2a1c10"
  font-family: crimson
  font-size: $textSize
  line-height: 1.1
  column:
    - note: The frame
      grow: 1
      padding: 1.3mm
      background: "linear-gradient(150deg, {{darken $tint 0.1}}, {{darken $tint 0.55}})"
      border-width: 0.9pt
      border-color: "#d2ab5b"
      border-radius: 2.2mm
      column:
        - note: The name plate
          min-height: 8.4mm
          padding: 0.7mm 2.4mm
          when cost: { padding: 0.7mm 0.7mm 0.7mm 2.4mm }
          when tight: { min-height: null }
          gap: 1mm
          align-items: center
          background: "linear-gradient(#fcf3da, #e2c992)"
          border-width: 0.7pt
          border-color: "#d2ab5b"
          border-radius: 4.2mm
          row:
            - text: $title
              grow: 1
              font-family: cinzel
              font-size: 11pt
              min-font-size: 7pt
              height: 6.2mm
              vertical-align: middle
              when long-title|tight: { height: null, font-size: 9.5pt }
              line-height: 1
              when no-cost: { text-align: center }
            - for: cost
              text: $value
              min-width: 6.6mm
              height: 6.6mm
              padding: 0 1mm
              color: white
              font-size: 14pt
              font-weight: bold
              text-align: center
              vertical-align: middle
              background: "radial-gradient(circle at 35% 25%, {{darken $tint 0.15}}, {{darken $tint 0.65}})"
              border-width: 0.8pt
              border-color: "#b08a3c"
              border-radius: 3.3mm
        - grow: 1
          margin: 1mm 0 0
          when wide: { gap: 1mm }
          $flow:
            - only: window
              note: The picture. It takes the room that the words leave.
              grow: 1
              min-height: $leastArt
              overflow: hidden
              background: "linear-gradient({{darken $tint 0.5}}, {{$tint}} 45%, {{lighten $tint 0.6}})"
              when icons no-picture: { background: "radial-gradient({{darken $tint 0.2}}, {{darken $tint 0.7}})" }
              border-width: 0.7pt
              border-color: "#d2ab5b"
              border-radius: 1.2mm
              stack:
                - { lacks: picture icons, image: castle.svg, object-position: 50% 42% }
                - { for: picture, image: $value }
                - needs: icons
                  when no-picture: { image: rays.svg }
                  when picture: { right: 0, top: 0, height: 13mm }
                  padding: 2mm
                  justify-content: center
                  row:
                    - { for: icons, icon: $value, color: "#fdf2d0", when no-picture: { grow: 1 }, when picture: { width: 9mm } }
            - when window no-wide: { margin: 1mm 0 0 }
              when window no-wide kinds: { margin: -2.2mm 0 0 }
              when wide: { width: 62% }
              when no-window: { grow: 1 }
              column:
                - needs: kinds
                  text: $kinds
                  align-self: center
                  margin: 0 0 0.8mm
                  when tight: { margin: 0 0 0.4mm }
                  padding: 0.7mm 3mm
                  background: "linear-gradient({{darken $tint 0.35}}, {{darken $tint 0.7}})"
                  border-width: 0.7pt
                  border-color: "#d2ab5b"
                  border-radius: 2.2mm
                  color: "#fdf2d0"
                  font-family: cinzel
                  font-size: 7pt
                  text-align: center
                - note: The words. They shrink only on a crowded card.
                  only: words|facts|no-window
                  when window no-wide: { min-height: $room }
                  when wide|no-window: { grow: 1 }
                  padding: 2mm 2.6mm
                  when tight: { padding: 1mm }
                  gap: 1.2mm
                  justify-content: center
                  text-align: $align
                  min-font-size: $leastSize
                  background: "radial-gradient(#fdf6e1 45%, #e6cf9c)"
                  border-width: 0.7pt
                  border-color: "#d2ab5b"
                  border-radius: 1.2mm
                  column:
                    - { only: no-window no-tight, icon: flourish.svg, height: 2.4mm, color: "#a67c2e" }
                    - { for: prompt, text: $value, font-size: $promptSize, font-weight: bold, text-align: center }
                    - { for: subtitles, text: $value, font-weight: bold, color: "{{darken $tint 0.45}}" }
                    - { for: passages, text: $labelled, paragraph-spacing: 0.6mm }
                    - { only: passages no-tight, needs: flavors, icon: flourish.svg, height: 1.8mm, color: "#a67c2e" }
                    - { for: flavors, text: $value, font-size: 8.5pt, font-style: italic, color: "#5c4526" }
                    - { only: tight, needs: facts, text: $facts, font-size: 8.5pt, color: "#5c4526" }
                    - only: no-tight
                      needs: facts
                      flex-wrap: wrap
                      justify-content: $align
                      font-size: 8.5pt
                      color: "#5c4526"
                      when no-words: { font-size: $textSize }
                      row:
                        - { for: facts, text: $labelled, margin: 0 2.4mm 0 0, when centered: { margin: 0 1.2mm } }
                - needs: numbers
                  margin: 1mm 0 0
                  gap: 4mm
                  justify-content: center
                  when many-numbers: { gap: null }
                  flex-wrap: wrap
                  row:
                    - { for: numbers, use: number, with: { value: $value, label: $label } }
    - { needs: references, text: $references, color: "#d2ab5b", font-size: 6.5pt, text-align: center }

parts:
  number:
    align-items: center
    gap: 1mm
    when many-numbers: { min-width: $numberWidth, gap: 0.3mm, padding: 0.3mm }
    color: "#fdf2d0"
    $numberFlow:
      - text: "{{value}}"
        min-width: 7.4mm
        height: 8mm
        padding: 0 1mm 1mm
        shape: shield
        background: "linear-gradient(#fbe9b0, #c79a40)"
        color: "#2a1c10"
        font-size: 14pt
        when many-numbers: { min-width: 6.4mm, height: 6.8mm, font-size: 12pt }
        font-weight: bold
        text-align: center
        vertical-align: middle
      - { text: "{{label}}", font-family: cinzel, font-size: 6.5pt, when many-numbers: { font-size: 5.5pt } }

back:
  with: $colors
  background: "#17110d"
  padding: $edge
  color: "#d9b565"
  font-family: cinzel
  text-align: center
  stack:
    - background: "radial-gradient({{darken $tint 0.35}}, {{darken $tint 0.8}})"
      image: rays.svg
      border-width: 0.9pt
      border-color: "#d2ab5b"
      border-radius: 2.2mm
    - note: The corners
      padding: 1.5mm
      low-ink: keep
      stack:
        - { image: corner.svg, left: 0, top: 0, width: 10mm, height: 10mm }
        - { image: corner.svg, right: 0, top: 0, width: 10mm, height: 10mm, rotate: 90 }
        - { image: corner.svg, right: 0, bottom: 0, width: 10mm, height: 10mm, rotate: 180 }
        - { image: corner.svg, left: 0, bottom: 0, width: 10mm, height: 10mm, rotate: 270 }
    - padding: 5mm
      gap: 2mm
      justify-content: center
      column:
        - { icon: compass.svg, height: 36mm, when emblem: { icon: $emblem, height: 28mm } }
        - { text: $title, color: "#fdf2d0", font-size: $titleSize, min-font-size: 5pt, max-lines: 2, line-height: 1 }
        - { image: flourish.svg, object-fit: contain, height: 2.4mm, low-ink: keep }
        - { only: caption, text: $caption, color: "#f0d9a0", font-size: 8pt, min-font-size: 5pt, max-lines: 2 }
