# An engraved border for a page of any size, with a suit at each corner. Takes `band`, its width in millimetres.
color: bottle
stack:
  - { image: ../../data/art/cribbage/band.svg, left: 6mm, right: 6mm, top: 3mm, height: "{{band}}mm" }
  - { image: ../../data/art/cribbage/band.svg, left: 6mm, right: 6mm, bottom: 3mm, height: "{{band}}mm" }
  - { image: ../../data/art/cribbage/band-tall.svg, top: 6mm, bottom: 6mm, left: 3mm, width: "{{band}}mm" }
  - { image: ../../data/art/cribbage/band-tall.svg, top: 6mm, bottom: 6mm, right: 3mm, width: "{{band}}mm" }
  - { use: parts/frame, with: { inset: "{{add band 4.2}}mm" }, border-width: 0.7pt, border-color: gold }
  - { use: cribbage/corner, with: { emblem: spades, ink: bottle }, left: 0.5mm, top: 0.5mm }
  - { use: cribbage/corner, with: { emblem: hearts, ink: claret }, right: 0.5mm, top: 0.5mm }
  - { use: cribbage/corner, with: { emblem: clubs, ink: bottle }, right: 0.5mm, bottom: 0.5mm }
  - { use: cribbage/corner, with: { emblem: diamonds, ink: claret }, left: 0.5mm, bottom: 0.5mm }
