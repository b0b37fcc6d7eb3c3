title: Ships
color: "#14263f"
cards:
  - { name: Sloop, cost: 1, count: 6, text: Needs one lamp to come home., icon: "game-icons:sailboat" }
  - { name: Galleon, cost: 3, count: 3, text: Needs three lamps. Scores twice., icon: "game-icons:galleon" }
