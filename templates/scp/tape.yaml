# Warning tape across a page, in several lengths so that its stripes stay small.
row:
  - { repeat: 3, use: scp/hazard, grow: 1, low-ink: keep }
