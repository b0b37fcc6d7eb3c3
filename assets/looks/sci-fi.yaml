title: Science fiction
description: A dark console with neon lines and read-outs
order: 4
colors: ["#22d3ee", "#ff8a3d", "#a3e635", "#f25ccb", "#fad43b", "#9d8bff", "#ff5c66", "#3ee6a8"]
fonts:
  oxanium: Oxanium-Bold.woff
glows: true

front:
  with: $colors
  background: "linear-gradient(#0e1a2b, #050a14)"
  padding: $edge
  gap: 1.3mm
  color: "#e6f1f8"
  font-size: $textSize
  column:
    - note: The heading
      gap: 1.6mm
      align-items: center
      row:
        - { width: 1.2mm, align-self: stretch, background: "{{lighten $tint 0.15}}" }
        - grow: 1
          when no-tight: { min-height: 9mm }
          gap: 0.7mm
          justify-content: center
          font-family: oxanium
          line-height: 1
          text-transform: uppercase
          column:
            - { text: $title, color: white, font-size: 11.5pt, min-font-size: 7pt, when no-long-title no-tight: { height: 5mm, vertical-align: middle } }
            - { needs: kinds, text: $kinds, color: "{{lighten $tint 0.35}}", font-size: 6.5pt, letter-spacing: 1pt }
        - for: cost
          text: $value
          min-width: 10.4mm
          height: 9mm
          padding: 0.8mm 1.5mm 0
          shape: hex-flat
          background: "{{$tint}}"
          color: "{{contrast $tint}}"
          font-family: oxanium
          font-size: 15pt
          line-height: 1
          text-align: center
          vertical-align: middle
    - grow: 1
      gap: 1.3mm
      $flow:
        - only: window
          note: The picture. It takes the room that the words leave.
          grow: 1
          min-height: $leastArt
          overflow: hidden
          path: M0 0H88L100 14V100H12L0 86Z
          background: "radial-gradient({{darken $tint 0.55}}, #0d1a2e 75%, #050a14)"
          border-width: 0.9pt
          border-color: "{{lighten $tint 0.15}}"
          stack:
            - { lacks: picture icons, image: planet.svg, color: "{{lighten $tint 0.1}}" }
            - { for: picture, image: $value }
            - needs: icons
              when no-picture: { image: mesh.svg }
              when picture: { left: 0, top: 0, height: 13mm, background: "#050a14cc" }
              padding: 2mm
              color: "{{lighten $tint 0.45}}"
              row:
                - { for: icons, icon: $value, when no-picture: { grow: 1 }, when picture: { width: 9mm } }
        - when wide: { width: 60% }
          when no-window: { grow: 1 }
          gap: 1.3mm
          column:
            - note: The words. They shrink only on a crowded card.
              only: words|facts|no-window
              when window no-wide: { min-height: $room }
              when wide|no-window: { grow: 1 }
              padding: 2mm 2.4mm
              when tight: { padding: 1mm }
              gap: 1.2mm
              justify-content: center
              min-font-size: $leastSize
              background: "linear-gradient(#15273f, #0b1524)"
              border-width: 0.9pt 0 0.3pt
              border-color: "{{lighten $tint 0.15}}"
              column:
                - { for: prompt, text: $value, font-family: oxanium, font-size: $promptSize, text-align: center }
                - { for: subtitles, text: $value, font-family: oxanium, color: "{{lighten $tint 0.45}}" }
                - { for: passages, text: $labelled, paragraph-spacing: 0.6mm }
                - { for: flavors, text: $value, font-size: 7.5pt, font-style: italic, color: "#9db2c4" }
                - { only: tight, needs: facts, text: $facts, font-size: 7.5pt, color: "{{lighten $tint 0.55}}" }
                - only: no-tight
                  needs: facts
                  flex-wrap: wrap
                  font-size: 7.5pt
                  color: "{{lighten $tint 0.55}}"
                  when no-words: { font-size: $textSize }
                  row:
                    - { for: facts, text: $labelled, margin: 0 2.4mm 0 0 }
            - needs: numbers
              gap: 1mm
              when many-numbers: { gap: null }
              flex-wrap: wrap
              row:
                - { for: numbers, use: number, with: { value: $value, label: $label } }
    - align-items: center
      gap: 1.5mm
      only: references|no-tight
      row:
        - { only: no-tight, image: hazard.svg, object-fit: contain, low-ink: keep, width: 11mm, height: 1.4mm, color: "{{lighten $tint 0.15}}" }
        - { only: no-tight, grow: 1, height: 0.1mm, background: "#3a5068" }
        - { needs: references, text: $references, color: "#9db2c4", font-family: oxanium, font-size: 5.5pt }

parts:
  number:
    font-family: oxanium
    line-height: 1
    align-items: center
    border-width: 0.5pt
    border-color: "{{lighten $tint 0.15}}"
    when many-numbers: { min-width: $numberWidth, padding: 0.6mm 0, align-items: null, border-width: 0 0 0 0.5pt, margin: 0 0 0.6mm }
    $numberFlow:
      - { text: "{{label}}", padding: 0.4mm 1.2mm 0, font-size: 6pt, when many-numbers: { font-size: 5.5pt }, text-transform: uppercase }
      - text: "{{value}}"
        min-width: 7mm
        padding: 1.3mm 1mm 0.6mm
        background: "{{$tint}}"
        color: "{{contrast $tint}}"
        font-size: 13pt
        text-align: center
        when many-numbers: { min-width: null, padding: 0.8mm 1.2mm 0, background: null, color: "{{lighten $tint 0.15}}", text-align: null }

back:
  with: $colors
  background: "radial-gradient(#16304f, #050a14)"
  image: mesh.svg
  padding: $inset
  color: "{{lighten $tint 0.15}}"
  font-family: oxanium
  text-align: center
  text-transform: uppercase
  stack:
    - { path: M0 0H84L100 11V100H16L0 89Z, border-width: 0.9pt, border-color: "{{lighten $tint 0.15}}" }
    - padding: 3mm
      gap: 2.4mm
      justify-content: center
      column:
        - height: 36mm
          align-items: center
          justify-content: center
          stack:
            - { image: reticle.svg, width: 36mm, height: 36mm, low-ink: keep }
            - { only: emblem, icon: $emblem, width: 16mm, height: 16mm }
            - { only: no-emblem, shape: hex, width: 13.9mm, height: 16mm, border-width: 1pt }
            - { only: no-emblem, shape: hex, width: 7.8mm, height: 9mm, background: "{{lighten $tint 0.15}}" }
        - { text: $title, color: white, font-size: $titleSize, min-font-size: 5pt, max-lines: 2, line-height: 1, letter-spacing: 1pt }
        - { only: caption, text: $caption, font-size: 7pt, min-font-size: 5pt, max-lines: 2, letter-spacing: 1pt }
