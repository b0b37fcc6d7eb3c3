title: Crew
cards:
  - { name: Smuggler, text: Draw a card., count: 3 }
  - { name: Pilot, text: Move one ship. }
