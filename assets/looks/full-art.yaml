title: Full art
description: The picture runs to every edge, and the words lie on its shadow
order: 2
colors: ["#d8502f", "#2279b8", "#1f9470", "#7d4bc0", "#d8961f", "#c93d7c", "#1798a8", "#66738a"]
fonts:
  barlow: BarlowCondensed-Bold.woff
scenery: 0.58

front:
  with: $colors
  background: "#0c0d14"
  when no-window: { background: "linear-gradient(165deg, {{darken $tint 0.35}}, #0c0d14 60%)" }
  color: white
  font-size: $textSize
  $flow:
    - only: window
      note: The picture. It takes the room that the words leave, and runs on under them.
      grow: 1
      min-height: 32mm
      when tight: { min-height: 26mm }
      margin: 0 0 -22mm
      low-ink: drop
      when wide: { margin: 0 -22mm 0 0, min-height: null }
      background: "linear-gradient({{darken $tint 0.55}}, {{$tint}} 30%, {{lighten $tint 0.6}} 62%)"
      when icons no-picture: { background: "radial-gradient({{darken $tint 0.1}}, {{darken $tint 0.7}})" }
      stack:
        - { lacks: picture icons, image: peaks.svg, color: "{{$tint}}", object-position: 60% 22% }
        - { for: picture, image: $value }
        - needs: icons
          when no-picture: { image: rays.svg, padding: 7mm 8mm 17mm }
          when no-picture wide: { padding: 9mm 18mm 9mm 5mm }
          when picture: { right: $edge, top: $edge, height: 9mm }
          when picture wide: { right: null, top: null, left: $edge, bottom: $edge }
          row:
            - { for: icons, icon: $value, when no-picture: { grow: 1 }, when picture: { width: 9mm } }
        - &cost
          for: cost
          text: $value
          when window: { left: $edge, top: $edge }
          when no-window: { align-self: start }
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
          low-ink: auto
    - note: The words, on a shadow that grows with them
      min-height: 26mm
      padding: 11mm $inset $inset
      justify-content: end
      background: "linear-gradient(transparent, #0c0d14b8 10mm, #0c0d14 21mm)"
      when wide:
        width: 64%
        min-height: null
        padding: $inset $inset $inset 11mm
        justify-content: center
        background: "linear-gradient(to right, transparent, #0c0d14b8 10mm, #0c0d14 21mm)"
      when no-window: { grow: 1, min-height: null, padding: $inset, justify-content: center, background: null, note: The words }
      gap: 1.5mm
      min-font-size: $leastSize
      column:
        - { <<: *cost, only: no-window }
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
          font-size: 19pt
          when long-title|tight: { font-size: 14pt }
          min-font-size: 10pt
          when no-long-title no-tight: { height: 7mm, vertical-align: middle }
          line-height: 0.95
          text-transform: uppercase
        - { only: no-tight, width: 10mm, height: 0.6mm, background: "{{lighten $tint 0.3}}" }
        - { for: prompt, text: $value, font-family: barlow, font-size: $promptSize, line-height: 1.1 }
        - { for: subtitles, text: $value, font-weight: bold }
        - { for: passages, text: $labelled, paragraph-spacing: 0.6mm }
        - { for: flavors, text: $value, font-size: 7.5pt, font-style: italic, color: "#c9cbd6" }
        - { only: tight, needs: facts, text: $facts, font-size: 7.5pt, color: "{{lighten $tint 0.7}}" }
        - only: no-tight
          needs: facts
          flex-wrap: wrap
          font-size: 7.5pt
          color: "{{lighten $tint 0.7}}"
          when no-words: { font-size: $textSize }
          row:
            - { for: facts, text: $labelled, margin: 0 2.4mm 0 0 }
        - needs: numbers
          padding: 1.2mm 0 0
          gap: 1mm
          when many-numbers: { gap: null }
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
    when many-numbers: { min-width: $numberWidth, margin: null, padding: 0 1mm 0.6mm 0, gap: null, align-items: null }
    font-family: barlow
    line-height: 1
    $numberFlow:
      - { text: "{{value}}", font-size: 18pt, when many-numbers: { font-size: 15pt } }
      - { text: "{{label}}", color: "#c9cbd6", font-size: 7pt, letter-spacing: 0.4pt, text-transform: uppercase }

back:
  with: $colors
  background: "linear-gradient({{darken $tint 0.7}}, {{$tint}} 26%, {{lighten $tint 0.5}} 44%)"
  color: white
  font-family: barlow
  text-align: center
  text-transform: uppercase
  stack:
    - { only: no-emblem, image: peaks.svg, color: "{{darken $tint 0.2}}", object-position: 50% 20% }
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
