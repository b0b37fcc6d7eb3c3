background: white
stack:
  - { use: decoys/poster, left: 6mm, right: 6mm, top: 5mm, height: 31mm }
  - { image: ../../data/art/decoys/gallery.svg, left: 4.1mm, top: 38.1mm, width: 187.8mm, height: 187.8mm }
  - { use: decoys/guide, left: 6mm, right: 6mm, top: 228mm, bottom: 4mm }
