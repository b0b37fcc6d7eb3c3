title: Items
size: 22mm
template: omnitech/item
# One back for all, so that they can be dealt to the rooms unseen.
back: omnitech/item-back
pile: items

fields:
  icon: icon

rules:
  - every: piece.count == 1
    because: missions say "the" Pistol, so there is one of each item

pieces:
  # The author's list
  - name: Pistol
    icon: game-icons:pistol-gun
  - name: Camera
    icon: game-icons:photo-camera
  - name: Bug
    icon: game-icons:long-antennae-bug
  - name: Documents
    icon: game-icons:full-folder
  - name: Formula
    icon: game-icons:molecule
  - name: Tracking Device
    icon: game-icons:radar-sweep
  - name: Scrambler
    icon: game-icons:walkie-talkie
  - name: Poison Pill
    icon: game-icons:pill
  - name: Flash Disk
    icon: game-icons:usb-key
  # The list lacks this one, but the sample mission Intercept Communications needs it
  - name: Descrambler
    icon: game-icons:sound-waves
  # The rest of the sixteen
  - name: Keycard
    icon: game-icons:key-card
  - name: Lockpicks
    icon: game-icons:lockpicks
  - name: Explosives
    icon: game-icons:dynamite
  - name: Lab Coat
    icon: game-icons:lab-coat
  - name: Cash
    icon: game-icons:money-stack
  - name: Wire Cutters
    icon: game-icons:bolt-cutter
