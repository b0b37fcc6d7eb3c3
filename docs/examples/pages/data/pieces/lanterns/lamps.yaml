title: Lamps
shape: circle
size: 25mm
pieces: [{ name: Lamp, icon: game-icons:asian-lantern, color: gold, count: 12 }]
