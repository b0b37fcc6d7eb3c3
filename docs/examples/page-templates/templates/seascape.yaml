height: 44%
color: sand
background: linear-gradient(night, dusk)
stack:
  - { left: 4%, width: 26%, top: 38%, bottom: 15%, icon: "game-icons:lighthouse", color: flame }
  - { left: 72%, width: 12%, top: 72%, bottom: 9%, icon: "game-icons:sailboat" }
  - { bottom: 0, height: 20%, background: night, low-ink: drop, path: M-5 20 Q15 -10 35 35 T70 55 T105 45 V100 H-5 Z }
  - left: 30%
    right: 7%
    top: 18%
    height: 42%
    gap: 3mm
    text-align: right
    column:
      - { text: "{{@game.title}}", font-size: 50pt, min-font-size: 16pt, font-weight: bold, max-lines: 1 }
      - { text: "{{@game.description}}", font-size: 14pt, font-style: italic, color: flame }
