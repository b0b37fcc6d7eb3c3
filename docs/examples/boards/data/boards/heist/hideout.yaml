size: 190mm x 120mm
template: hideout
place-template: room
place-size: 44mm x 24mm
places:
  - { name: Garage, at: [35mm, 60mm] }
  - { name: Map Room, at: [95mm, 60mm] }
  - { name: Cellar, at: [155mm, 85mm] }
links:
  - [garage, map-room]
  - { between: [map-room, cellar], via: [95mm, 85mm] }
