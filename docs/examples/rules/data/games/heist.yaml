title: Heist
players: 2-4
supplies:
  six-sided dice: 2

tables:
  tactics:
    Sneak: [Bribe]
    Bribe: [Force]
    Force: [Sneak]

setup:
  - { deal: 3, from: gear, to: each player }
  - { deal: players + 1, from: jobs, to: the street }

rules:
  - beats: tactics
    includes: { Sneak: Bribe }
  - assert: kit.jobs.all(job, kit.gear.exists(g, g.tactic == job.tactic && g.cost <= job.pay))
    because: every job can be done at a profit
  - assert: kit.jobs.all(job, job.pay * 2 <= supplies.six_sided_dice * 6)
    because: the dice can roll what every job needs
