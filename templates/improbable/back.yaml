# Challenges and Objectives of every set lie in the same stacks, so they share this back.
background: white
font-family: heading
stack:
  # The picture covers this emblem. Low ink drops the picture, and the emblem shows.
  - { left: 10.75mm, top: 13.5mm, width: 42mm, height: 42mm, shape: circle, border-width: 1pt, border-color: orange }
  - { left: 19.75mm, top: 22.5mm, width: 24mm, height: 24mm, icon: "game-icons:unlit-bomb", color: ink }
  - { image: ../../data/art/improbable/bomb.svg, object-fit: contain }
  - { left: 5mm, top: 65.5mm, text: "MISSION:", font-size: 19pt, line-height: 1, letter-spacing: 1pt, color: rust, rotate: -4 }
  - { left: 4mm, right: 4mm, top: 71mm, text: IMPROBABLE, font-size: 33pt, line-height: 1, max-lines: 1, text-align: center, color: ink, rotate: -4 }
