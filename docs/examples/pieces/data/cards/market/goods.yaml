title: Goods
size: mini-american
cards:
  - { name: Silk, count: 10 }
  - { name: Tea, count: 14 }
