title: "{value tables.boards.files}"
size: 265mm x 198mm
color: walnut
template: stakeout/case-files

slots:
  - { name: Location, text: Mission A, for: locations, icon: location, color: petrol, at: [44mm, 53mm] }
  - { name: Target, text: Mission A, for: targets, icon: target, color: rust, at: [92mm, 53mm] }
  - { name: Preparation, text: Mission A, for: preparations, icon: preparation, color: olive, labels: 1-3, gap: 2mm, at: [188mm, 53mm] }
  - { name: Location, text: Mission B, for: locations, icon: location, color: petrol, at: [44mm, 131mm] }
  - { name: Target, text: Mission B, for: targets, icon: target, color: rust, at: [92mm, 131mm] }
  - { name: Preparation, text: Mission B, for: preparations, icon: preparation, color: olive, labels: 1-3, gap: 2mm, at: [188mm, 131mm] }

tracks:
  - { id: score, spaces: 0-14, space: 14.3mm x 16mm, at: [141mm, 182mm] }

rules:
  - count: 10
    of: slots
    because: two missions have five cards each
  - every: slot["for"] == slot.icon + "s" && slot.name.lowerAscii() == slot.icon
    of: slots
    because: each place is named and marked for the deck that it takes
