# Takes a `tint`, an `emblem`, a `pattern`, an `outline` and a `motto`. `lower` keeps a society's name from being a keyword.
background: white
padding: 3.5mm
stack:
  - border-width: 1.4pt
    border-color: "{{tint}}"
    border-radius: 3mm
    overflow: hidden
    color: "{{tint}}"
    text-align: center
    stack:
      - { image: "../../data/art/alpha-complex/{{pattern}}.svg", color: "{{lighten tint 0.76}}" }
      - { top: 4mm, left: 0, right: 0, height: 7.5mm, background: "{{tint}}", color: white, text: "{{lower @deck.title}}", text-transform: uppercase, font-family: heading, font-size: 11pt, vertical-align: middle }
      - { use: parts/emblem, with: { sign: "{{emblem}}", size: 25.5mm, rim: 4.2mm }, top: 15.5mm, left: 6mm, shape: "{{outline}}", border-width: 1.4pt }
      - { bottom: 4mm, left: 3mm, right: 3mm, padding: 1mm, background: white, border-width: 0.7pt, text: "{{upper motto}}", font-family: terminal, font-size: 8pt }
