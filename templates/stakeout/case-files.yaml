background: white
color: ink
stack:
  - { use: stakeout/banner, left: 6mm, right: 6mm, top: 2.5mm, height: 12mm }
  - { use: stakeout/folder, with: { letter: A, note: Open from the start }, top: 15.5mm }
  - { use: stakeout/folder, with: { letter: B, note: Sealed until A is over }, top: 93.5mm }
  - { text: Points, left: 5mm, top: 180mm, font-family: heading, font-size: 13pt }
