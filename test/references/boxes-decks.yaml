image-fallback:
  gap: 2mm
  row:
    - { grow: 1, image: ../art/photo.png, image-fallback: ../art/ring.svg }
    - { grow: 1, image: ../art/not-drawn.png, image-fallback: ../art/ring.svg }
stamp: { stack: [{ text: "{{name}}" }, { stamp: true, right: 0, bottom: 0, font-size: 6pt, text: "v{{pad @copy 3}}" }] }
