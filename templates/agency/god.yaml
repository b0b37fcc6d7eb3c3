# One side of the cover: the emblem of `side` in its ring, rising behind the champion that it sends.
color: "{{lower side}}"
stack:
  - { top: 0mm, height: 44mm, image: ../../data/art/agency/ring.svg, object-fit: contain, low-ink: keep }
  - { top: 11mm, height: 22mm, icon: "{{lower side}}" }
  - { top: 50mm, bottom: 0mm, show: "{{sends}}", rotate: "{{turn}}", box-shadow: "0 0.6mm 2mm #0007" }
