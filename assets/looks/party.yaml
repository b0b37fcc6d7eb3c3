title: Party
description: Loud colour, confetti, and big words in a speech bubble
order: 5
colors: ["#ff4f8b", "#ffc928", "#22c1dc", "#7ed33c", "#a06bff", "#ff8a2b", "#3d8bff", "#ff5546"]
fonts:
  grandstander: { regular: Grandstander-Medium.woff, bold: Grandstander-ExtraBold.woff }
text-scale: 1.2
scenery: 0

front:
  with: $colors
  background: "{{$tint}}"
  image: confetti.svg
  padding: $inset
  when tight: { padding: $edge }
  gap: 2mm
  color: "#1d1233"
  font-family: grandstander
  font-size: $textSize
  line-height: 1.15
  text-align: center
  column:
    - note: The heading
      gap: 1mm
      align-items: center
      when no-words no-facts no-art: { grow: 1 }
      row:
        - text: $title
          grow: 1
          padding: 1.2mm 0.6mm 0.6mm
          rotate: -3
          color: white
          font-weight: bold
          font-size: 19pt
          when prompt: { font-size: 14pt }
          min-font-size: 8pt
          max-lines: 2
          when no-words no-facts no-art: { font-size: 28pt, max-lines: 4 }
          when long-title: { font-size: 14pt, max-lines: 3 }
          line-height: 1
          text-stroke: "1.2pt #1d1233"
          text-shadow: "0.4mm 0.5mm #1d1233"
          when tight: { rotate: null, padding: 0.5mm, text-stroke: "0.8pt #1d1233", text-shadow: null, font-size: 12pt, max-lines: null }
        - for: cost
          text: $value
          min-width: 10mm
          height: 10mm
          padding: 1mm 1.2mm 0
          font-weight: bold
          font-size: 17pt
          line-height: 1
          vertical-align: middle
          background: "#fff06a"
          border-width: 1.4pt
          border-radius: 5mm
          box-shadow: "0.5mm 0.6mm #1d1233"
    - only: words|facts|art
      grow: 1
      column:
        - note: The speech bubble. Its words shrink only on a crowded card.
          grow: 1
          padding: 2.6mm
          when tight: { padding: 1.4mm }
          gap: 1.6mm
          justify-content: center
          background: white
          border-width: 1.6pt
          border-radius: 5mm
          when tight|picture: { border-radius: 3mm }
          box-shadow: "0.9mm 1mm #1d1233"
          $flow:
            - { for: picture, image: $value, grow: 1, min-height: $leastArt, border-radius: 1.5mm }
            - needs: icons
              when no-picture: { grow: 1, min-height: $leastArt }
              when picture: { height: 8mm }
              when picture wide: { width: 8mm }
              color: "{{darken $tint 0.3}}"
              row:
                - { for: icons, icon: $value, grow: 1 }
            - only: words|facts
              when wide: { width: 60% }
              when no-art: { grow: 1 }
              gap: 1.5mm
              justify-content: center
              text-align: $align
              min-font-size: $leastSize
              column:
                - { for: prompt, text: $value, font-weight: bold, font-size: $promptSize, line-height: 1.1, text-align: center }
                - { for: subtitles, text: $value, font-weight: bold, line-height: 1.1, color: "{{darken $tint 0.45}}" }
                - { for: passages, text: $labelled, paragraph-spacing: 0.6mm }
                - { for: flavors, text: $value, font-size: 8pt, color: "#5d5470" }
                - { only: tight, needs: facts, text: $facts, font-size: 8pt, color: "{{darken $tint 0.55}}" }
                - only: no-tight
                  needs: facts
                  flex-wrap: wrap
                  justify-content: $align
                  font-size: 8pt
                  color: "{{darken $tint 0.55}}"
                  when no-words: { font-size: $textSize }
                  row:
                    - { for: facts, text: $labelled, margin: 0 2.4mm 0 0, when centered: { margin: 0 1.2mm } }
        - { only: no-tight, icon: tail.svg, width: 8mm, height: 5mm, margin: -0.7mm 0 -1mm 7mm, low-ink: drop }
    - needs: kinds numbers
      gap: 1.2mm
      justify-content: center
      align-items: center
      flex-wrap: wrap
      font-weight: bold
      font-size: 8.5pt
      line-height: 1
      row:
        - { for: kinds, text: $value, padding: 1.4mm 2.4mm 0.8mm, color: white, background: "#1d1233", border-radius: 3mm }
        - for: numbers
          text: $label $value
          padding: 1.1mm 2mm 0.5mm
          font-size: 10pt
          background: "#fff06a"
          border-width: 1.1pt
          border-radius: 3mm
    - { needs: references, text: $references, align-self: center, padding: 0.4mm 1mm 0, background: white, font-size: 5.5pt }

back:
  with: $colors
  background: "{{$tint}}"
  image: confetti.svg
  padding: $edge
  gap: 3mm
  justify-content: center
  color: white
  font-family: grandstander
  font-weight: bold
  text-align: center
  column:
    - width: 56mm
      height: 56mm
      align-self: center
      path: M50 0 59 11 72 5 75 19 89 19 86 33 99 39 90 50 99 61 86 67 89 81 75 81 72 95 59 89 50 100 41 89 28 95 25 81 11 81 14 67 1 61 10 50 1 39 14 33 11 19 25 19 28 5 41 11Z
      background: "#1d1233"
      align-items: center
      justify-content: center
      stack:
        - width: 38mm
          gap: 1mm
          rotate: -8
          column:
            - { only: emblem, icon: $emblem, height: 11mm }
            - { text: $title, font-size: $titleSize, min-font-size: 5pt, max-lines: 2, line-height: 1 }
    - { only: caption, text: $caption, align-self: center, padding: 1.6mm 3mm 1mm, background: "#1d1233", border-radius: 3mm, font-size: 9pt, line-height: 1 }
