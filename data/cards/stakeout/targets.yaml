title: Targets
size: mini-euro
color: rust
icon: target
template: stakeout/target
back: stakeout/mission-back
pile: targets

fields:
  points: 4-7
  icon: icon
  report: text

cards:
  - name: The Slush Fund
    points: 4
    icon: game-icons:briefcase
    report: Used notes, meant for the election.
  - name: The Negatives
    points: 4
    icon: game-icons:film-strip
    report: A minister, a yacht, and the wrong flag.
  - name: The Courier
    points: 4
    icon: game-icons:full-motorcycle-helmet
    report: Never reads the post. Remembers every door.
  - name: The Ledger
    points: 5
    icon: game-icons:notebook
    report: Who was paid, and what for.
  - name: The Printing Plates
    points: 5
    icon: game-icons:banknote
    report: Better than the mint's own.
  - name: The Diplomatic Bag
    points: 5
    icon: game-icons:suitcase
    report: Forty kilos, declared as stationery.
  - name: The Missing Tape
    points: 6
    icon: game-icons:audio-cassette
    report: The minutes that were wiped by accident.
  - name: The Defector
    points: 6
    icon: game-icons:mad-scientist
    report: Will talk, once his cat is safely across.
  - name: The Guidance Chip
    points: 6
    icon: game-icons:microchip
    report: Small as a stamp. Steers a missile.
  - name: The Mole
    points: 7
    icon: game-icons:double-face-mask
    report: Has a desk on our own third floor.
  - name: The Agent List
    points: 7
    icon: game-icons:files
    report: Every name, every address. Yours too.
  - name: The Launch Key
    points: 7
    icon: game-icons:key
    report: One of a pair. The other is already missing.

rules:
  - count: 3
    per: points
    because: three targets are worth each of 4, 5, 6 and 7 points
