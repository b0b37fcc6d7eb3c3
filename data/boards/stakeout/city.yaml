title: "The {value tables.boards.city}"
size: 500mm x 380mm
color: walnut
template: stakeout/city
place-template: stakeout/place
place-shape: rect
place-size: 40mm x 32mm
spots: 3
spot-size: 12mm

fields:
  number: integer
  district: [Embassy Hill, Downtown, Old Town, Docklands]
  icon: icon

derive:
  tint: { expr: "tables.districts[place.district].tint" }

# Positions are percentages, so that the small map on a location card can use them too.
places:
  - { number: 1, name: Observatory, district: Embassy Hill, icon: game-icons:observatory, at: [7%, 10%] }
  - { number: 2, name: Embassy, district: Embassy Hill, icon: game-icons:flying-flag, at: [25%, 12%] }
  - { number: 3, name: Ministry, district: Embassy Hill, icon: game-icons:capitol, at: [42%, 20%] }
  - { number: 4, name: Private Clinic, district: Embassy Hill, icon: game-icons:hospital, at: [9%, 36%] }
  - { number: 5, name: Memorial Park, district: Embassy Hill, icon: game-icons:park-bench, at: [28%, 37%] }
  - { number: 6, name: TV Tower, district: Downtown, icon: game-icons:tv-tower, at: [60%, 9%] }
  - { number: 7, name: Grand Hotel, district: Downtown, icon: game-icons:bed-lamp, at: [78%, 10%] }
  - { number: 8, name: Airport, district: Downtown, icon: game-icons:airplane-departure, at: [93%, 26%] }
  - { number: 9, name: Central Bank, district: Downtown, icon: game-icons:gold-stack, at: [58%, 36%] }
  - { number: 10, name: Newsroom, district: Downtown, icon: game-icons:newspaper, at: [76%, 38%] }
  - { number: 11, name: Cathedral, district: Old Town, icon: game-icons:church, at: [7%, 62%] }
  - { number: 12, name: Opera House, district: Old Town, icon: game-icons:theater-curtains, at: [24%, 64%] }
  - { number: 13, name: Corner Café, district: Old Town, icon: game-icons:coffee-cup, at: [41%, 58%] }
  - { number: 14, name: Cemetery, district: Old Town, icon: game-icons:graveyard, at: [12%, 88%] }
  - { number: 15, name: Casino, district: Old Town, icon: game-icons:poker-hand, at: [33%, 88%] }
  - { number: 16, name: Rail Terminus, district: Docklands, icon: game-icons:subway-train, at: [60%, 62%] }
  - { number: 17, name: Gasworks, district: Docklands, icon: game-icons:factory, at: [77%, 63%] }
  - { number: 18, name: Car Park, district: Docklands, icon: game-icons:city-car, at: [93%, 56%] }
  - { number: 19, name: Fish Market, district: Docklands, icon: game-icons:double-fish, at: [54%, 88%] }
  - { number: 20, name: Cargo Pier, district: Docklands, icon: game-icons:cargo-crane, at: [72%, 86%] }

links:
  # Embassy Hill
  - [observatory, embassy]
  - [observatory, private-clinic]
  - [embassy, ministry]
  - [embassy, memorial-park]
  - [memorial-park, ministry]
  - [private-clinic, memorial-park]
  # Downtown
  - [tv-tower, grand-hotel]
  - [tv-tower, central-bank]
  - [grand-hotel, airport]
  - [grand-hotel, newsroom]
  - [newsroom, airport]
  - [central-bank, newsroom]
  # Old Town
  - [cathedral, opera-house]
  - [cathedral, cemetery]
  - [opera-house, Corner Café]
  - [opera-house, casino]
  - [Corner Café, casino]
  - [cemetery, casino]
  # Docklands
  - [rail-terminus, gasworks]
  - [rail-terminus, fish-market]
  - [rail-terminus, cargo-pier]
  - [gasworks, car-park]
  - [gasworks, cargo-pier]
  - [fish-market, cargo-pier]
  # North to south
  - [private-clinic, cathedral]
  - [memorial-park, Corner Café]
  - [newsroom, gasworks]
  - [airport, car-park]
  # The four bridges
  - [ministry, tv-tower]
  - [Corner Café, central-bank]
  - [Corner Café, rail-terminus]
  - [casino, fish-market]

rules:
  - covers: { number: 1-20 }
    because: each face of the D20 names one location
  - count: 5
    per: district
    because: the districts are of one size
  - count: 32
    of: links
    because: the map has 32 connections
  - connected: true
    because: a pawn must be able to reach any location
  - degree: 2-5
    because: no location is a dead end, and none commands the map
  - every: link.spots == 3
    of: links
    because: the author gives each connection three spots
