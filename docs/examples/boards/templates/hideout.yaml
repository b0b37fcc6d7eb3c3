background: "#efe7d6"
padding: 8mm
stack:
  - { top: 0, left: 0, text: "{{upper title}}", font-size: 26pt, font-weight: bold }
  - { bottom: 0, left: 0, text: "Spend a turn here to stash your {safe}." }
