# The facility, from its own tiles. Each lies at the foot of a square that is turned about the middle.
stack:
  - each: [loading-dock, office, reactor, comm-station, vault, chem-lab, server-room, control-room]
    rotate: "{{multiply (subtract @number 1) 45}}"
    stack:
      - { show: "rooms/{{item}}", left: 29.29%, width: 41.42%, bottom: 0mm, height: 29.13% }
  - { left: 34%, top: 34%, width: 32%, height: 32%, image: ../../data/art/omnitech/reticle.svg, color: cyan }
  - { left: 40%, top: 40%, width: 20%, height: 20%, icon: logo, color: graphite }
