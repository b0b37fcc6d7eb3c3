title: The Getaway
tracks:
  - { id: road, shape: pegs, spaces: 120, lanes: seats, marks: { 60: Halfway, 90: Roadblock } }
rules:
  - every: size(track.spaces) == 120 && track.lanes >= players
