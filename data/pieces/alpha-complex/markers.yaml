title: Files and markers
size: 15mm
template: alpha-complex/token

pieces:
  - { name: File, icon: file, color: blue, count: 12 }
  - { name: Round, icon: game-icons:stopwatch, color: ink }
  - { name: Ralph, icon: ralph, color: ink }
