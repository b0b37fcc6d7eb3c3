background: white
stack:
  - { use: decoys/poster, left: 8mm, right: 8mm, top: 6mm, height: 40mm, font-size: 66pt }
  - { image: ../../data/art/decoys/grand-hall.svg, left: 5.7mm, top: 48.7mm, width: 238.6mm, height: 238.6mm }
  - { use: decoys/guide, with: { walls: true }, left: 8mm, right: 8mm, top: 290mm, bottom: 4mm }
