tracks:
  - name: Takings
    shape: snake
    spaces: 0-29
    marks:
      10: { icon: safe }
      29: { label: Win, background: yellow }
  - { name: Heat, text: Move up whenever you are seen., spaces: [Calm, Wary, Alert, Hunted], lanes: seats, space: 18mm x 11mm }
  - { shape: edge, spaces: 0-49, color: brown }
