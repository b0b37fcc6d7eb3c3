grid: hex
cell: 24mm
legend:
  _: none
  ".": { kind: grass, background: "#dfeac6" }
  "~": { kind: water, icon: game-icons:waves, background: "#bcdcec", cost: 2 }
  M: { kind: hill, icon: game-icons:peaks, background: "#8d7b68", blocks: true }
  H: { kind: hideout, label: Hideout, background: orange }
map: |
  _ H . ~ _
   . M . ~ _
  . . ~ . .
   ~ . M . _
  _ ~ . H _
walls:
  - [b3, b4]
  - [d3, north-west]
rules:
  - connected: true
