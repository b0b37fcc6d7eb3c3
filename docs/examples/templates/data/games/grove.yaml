title: Grove
colors:
  leaf: "#2d6a4f"
  ember: "#a6401b"
icons:
  sun: { icon: game-icons:sun, color: "#c98a00" }
