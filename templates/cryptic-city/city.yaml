# The city in the rain, along the foot of a stack. It takes the `color` and `height` of the box that uses it.
left: 0mm
right: 0mm
bottom: 0mm
row:
  - { repeat: "{{blocks}}", grow: 1, image: ../../data/art/cryptic-city/skyline.svg }
