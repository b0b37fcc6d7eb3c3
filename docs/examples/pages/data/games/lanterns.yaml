title: Lantern Road
description: Buy low at dusk, and sell high before the last lamp goes out.
players: 2-4
colors: { night: "#1b2145", plum: "#5b2a63", gold: "#f2b84b", cream: "#fbf5e8" }
icons: { coin: game-icons:two-coins }
