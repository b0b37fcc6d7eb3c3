size: 190mm x 130mm
template: isle
color: "#34405a"
slot-template: crate
places:
  - { name: Greenwood, icon: game-icons:oak, at: [48mm, 44mm], size: 64mm x 54mm, background: "#ffffff40" }
  - { name: High Peaks, text: Moving costs 2., at: [141mm, 45mm], size: 60mm, shape: hex, background: transparent }
links:
  - { between: [greenwood, high-peaks], spots: 2 }
tracks:
  - { name: Tide, spaces: 0-5, marks: { 5: Flood }, background: "#ffffff30", at: [55mm, 108mm] }
slots:
  - { name: Cargo, size: 26mm x 30mm, labels: [A, B], at: [148mm, 108mm] }
