title: Preparations
size: mini-euro
color: olive
icon: preparation
template: stakeout/preparation
back: stakeout/mission-back
pile: preparations

fields:
  icon: icon
  tags: { list: { ref: tags } }

cards:
  - name: Pass the Checkpoint
    icon: game-icons:barrier
    tags: [Forgery, The Sergeant]
  - name: Crash the Gala
    icon: game-icons:champagne-cork
    tags: [Disguise, The Countess]
  - name: Open the Vault
    icon: game-icons:dial-padlock
    tags: [Safecracking, The Cashier]
  - name: Break the Cipher
    icon: game-icons:secret-book
    tags: [Codebreaking, The Professor]
  - name: Scale the Wall
    icon: game-icons:brick-wall
    tags: [Free Climbing, Grappling Hook]
  - name: Force the Gate
    icon: game-icons:gate
    tags: [Lockpicking, Bolt Cutters]
  - name: Drop the Bodyguard
    icon: game-icons:sunglasses
    tags: [Judo, Dart Pen]
  - name: Overhear the Meeting
    icon: game-icons:human-ear
    tags: [Lip Reading, Bugged Olive]
  - name: Quiet the Dogs
    icon: game-icons:sniffing-dog
    tags: [The Kennel Hand, Drugged Steak]
  - name: Cut the Alarm
    icon: game-icons:ringing-alarm
    tags: [The Electrician, Signal Jammer]
  - name: Blind the Cameras
    icon: game-icons:cctv-camera
    tags: [The Watchman, Tape Loop]
  - name: Lose the Tail
    icon: game-icons:police-car
    tags: [The Cabbie, Smoke Canister]

rules:
  - every: card.tags.sort() == kit.tags.filter(t, t.matches == card.id).map(t, t.id).sort()
    because: a preparation lists just the TAG cards that match it
