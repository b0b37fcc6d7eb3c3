title: Lantern Coast
description: Keep the light burning until the last ship is home.
credit: The Lantern Coast designers
players: 2-4
color: "#9a4a1c"
colors: { night: "#14263f", dusk: "#3f5f86", flame: "#f5c15c", sand: "#faf3e3" }
templates: { cover: cover, rulebook: rules }
