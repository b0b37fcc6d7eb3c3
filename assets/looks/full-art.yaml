title: Full art
description: The picture runs to every edge, and the words lie on its shadow
order: 2
colors: ["#d8502f", "#2279b8", "#1f9470", "#7d4bc0", "#d8961f", "#c93d7c", "#1798a8", "#66738a"]
fonts:
  barlow: BarlowCondensed-Bold.woff

front:
  with: $colors
  background: "linear-gradient({{darken $tint 0.55}}, {{$tint}} 22%, {{lighten $tint 0.6}} 45%)"
  color: white
  font-size: $textSize
  stack:
    - { lacks: picture icons, image: peaks.svg, color: "{{$tint}}", object-position: 50% 20% }
    - needs: icons
      only: no-picture
      image: rays.svg
      background: "radial-gradient(circle at 50% 30%, {{lighten $tint 0.15}}, {{darken $tint 0.7}})"
    - { for: picture, image: $value }
    - $flow:
        - note: The room that the words leave
          grow: 1
          only: window|cost
          when art: { min-height: $leastArt }
          when cost: { min-height: $costRoom }
          when no-window: { grow: null }
          padding: $edge $edge 0
          stack:
            - needs: icons
              when no-picture: { top: 1mm, bottom: 0 }
              when picture: { right: 0, top: 0, height: 9mm }
              row:
                - { for: icons, icon: $value, when no-picture: { grow: 1 }, when picture: { width: 9mm } }
            - for: cost
              text: $value
              left: 0
              top: 0
              min-width: 9.4mm
              height: 9.4mm
              padding: 0 1.5mm
              font-family: barlow
              font-size: 17pt
              text-align: center
              vertical-align: middle
              background: "#0c0d14d9"
              border-width: 1.2pt
              border-color: white
              border-radius: 4.7mm
        - note: The words, on a shadow that grows with them
          padding: 10mm $inset $inset
          background: "linear-gradient(transparent, #0c0d14c4 10mm, #0c0d14f5 28mm)"
          when wide:
            width: 66%
            padding: $inset $inset $inset 10mm
            justify-content: center
            background: "linear-gradient(to right, transparent, #0c0d14c4 10mm, #0c0d14f5 28mm)"
          when no-window:
            grow: 1
            padding: $edge
            justify-content: center
            background: "#0c0d14d9"
          gap: 1.3mm
          min-font-size: $leastSize
          column:
            - needs: kinds
              text: $kinds
              color: "{{lighten $tint 0.55}}"
              font-family: barlow
              font-size: 8.5pt
              letter-spacing: 1pt
              line-height: 1
              text-transform: uppercase
            - text: $title
              font-family: barlow
              font-size: 20pt
              when long-title|tight: { font-size: 14pt }
              min-font-size: 10pt
              max-lines: $titleLines
              line-height: 0.95
              text-transform: uppercase
            - { only: no-tight, width: 10mm, height: 0.6mm, background: "{{lighten $tint 0.3}}" }
            - { for: prompt, text: $value, font-size: $promptSize, line-height: 1.1 }
            - { for: subtitles, text: $value, font-weight: bold }
            - { for: passages, text: $labelled, paragraph-spacing: 0.6mm }
            - { for: flavors, text: $value, font-size: 7.5pt, font-style: italic, color: "#c9cbd6" }
            - { needs: facts, text: $facts, font-size: 7.5pt, color: "{{lighten $tint 0.7}}" }
            - needs: numbers
              padding: 1.2mm 0 0
              gap: 1mm
              flex-wrap: wrap
              border-width: 0.4pt 0 0
              border-color: "#ffffff59"
              row:
                - { for: numbers, use: number, with: { value: $value, label: $label } }
            - { needs: references, text: $references, color: "#a9acba", font-size: 5.5pt }

parts:
  number:
    margin: 0 2.4mm 0 0
    gap: 1mm
    align-items: center
    font-family: barlow
    line-height: 1
    row:
      - { text: "{{value}}", font-size: 18pt }
      - { text: "{{label}}", color: "#c9cbd6", font-size: 7.5pt, letter-spacing: 0.5pt, text-transform: uppercase }

back:
  with: $colors
  background: "linear-gradient(#0c0d14, {{darken $tint 0.45}} 30%, {{$tint}} 52%)"
  color: white
  font-family: barlow
  text-align: center
  text-transform: uppercase
  stack:
    - { only: no-emblem, image: peaks.svg, color: "{{darken $tint 0.55}}", object-position: 50% 20% }
    - { background: "linear-gradient(transparent 35%, #0c0d14 80%)" }
    - padding: $inset
      stack:
        - padding: 7mm 3mm
          gap: 2mm
          justify-content: end
          border-width: 0.5pt
          border-color: "#ffffff99"
          column:
            - { only: emblem, icon: $emblem, grow: 1, margin: 2mm 6mm }
            - { text: $title, font-size: $titleSize, min-font-size: 5pt, max-lines: 2, line-height: 1, letter-spacing: 1.5pt }
            - { width: 10mm, height: 0.6mm, align-self: center, background: "{{lighten $tint 0.3}}" }
            - { only: caption, text: $caption, font-size: 9pt, min-font-size: 5pt, max-lines: 2, letter-spacing: 1pt }
