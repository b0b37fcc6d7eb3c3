title: "{value tables.boards.hq}"
size: 198mm x 265mm
color: walnut
template: stakeout/headquarters

# Position 6 is at the top, so that markers take their turns in reading order. A space is wide enough for a queue.
tracks:
  - { id: director, color: walnut, spaces: 0-6, direction: up, space: 43mm x 17mm, at: [30mm, 108mm] }
  - { id: deepthroat, color: rust, spaces: 0-6, direction: up, space: 43mm x 17mm, at: [76mm, 108mm] }
  - { id: surveillance, color: petrol, spaces: 0-6, direction: up, space: 43mm x 17mm, at: [122mm, 108mm] }
  - { id: agent, color: olive, spaces: 0-6, direction: up, space: 43mm x 17mm, at: [168mm, 108mm] }

rules:
  - assert: boards.headquarters.tracks.map(t, t.id) == tables.actions.map(a, a.name.lowerAscii())
    because: HQ has one track for each action, in the order of the headings
  - every: track.spaces == range(0, 6)
    of: tracks
    because: positions run from 0 to 6
