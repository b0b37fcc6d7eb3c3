object-position:
  gap: 1mm
  row:
    - { each: [left, 50% 50%, right], grow: 1, image: ../art/photo.png, object-position: "{{item}}", low-ink: keep }
    - { grow: 1, image: ../art/photo.png, object-fit: contain, object-position: bottom, border-width: 0.5pt }
zoom: { gap: 1mm, row: [{ each: [1, 1.5, 2.5], grow: 1, image: ../art/photo.png, zoom: "{{item}}", object-position: 20% 20% }] }
image-bleed: { gap: 1mm, row: [{ each: [0mm, 4mm], grow: 1, image: ../art/shaded.svg, image-bleed: "{{item}}" }] }
qr:
  background: navy
  color: white
  gap: 2mm
  align-items: center
  row: [{ qr: "{{name}}" }, { width: 19mm, qr: "https://example.com/{{id}}", color: darkred, background: cornsilk }]
