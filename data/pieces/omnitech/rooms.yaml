title: Rooms
kind: tile
# Eight equal segments, which close into a ring in any order.
ring: 8
size: 128mm x 90mm
template: omnitech/room
back: omnitech/room-back
pile: rooms

fields:
  icon: icon
  plan: image

pieces:
  - name: Chem Lab
    icon: game-icons:erlenmeyer
    plan: ../../art/omnitech/chem-lab.svg
  - name: Office
    icon: game-icons:office-chair
    plan: ../../art/omnitech/office.svg
  - name: Comm. Station
    icon: game-icons:radar-dish
    plan: ../../art/omnitech/comm-station.svg
  - name: Control Room
    icon: game-icons:cctv-camera
    plan: ../../art/omnitech/control-room.svg
  - name: Server Room
    icon: game-icons:server-rack
    plan: ../../art/omnitech/server-room.svg
  - name: Vault
    icon: game-icons:dial-padlock
    plan: ../../art/omnitech/vault.svg
  - name: Reactor
    icon: game-icons:nuclear
    plan: ../../art/omnitech/reactor.svg
  - name: Loading Dock
    icon: game-icons:forklift
    plan: ../../art/omnitech/loading-dock.svg
