title: Locations
size: mini-euro
color: petrol
icon: location
template: stakeout/location
back: stakeout/mission-back
pile: locations

# A card takes its icon, district and position from the place on the map.
fields:
  number: integer
  place: { ref: city }
  report: text

derive:
  place: "{{name}}"

cards:
  - name: Observatory
    number: 1
    report: The dome is open, but it is not aimed at the sky.
  - name: Embassy
    number: 2
    report: They have been burning papers since Tuesday.
  - name: Ministry
    number: 3
    report: One light on the fifth floor never goes out.
  - name: Private Clinic
    number: 4
    report: The man in room nine is not at all ill.
  - name: Memorial Park
    number: 5
    report: A chalk mark on the third bench from the gate.
  - name: TV Tower
    number: 6
    report: The test card flickers in groups of five.
  - name: Grand Hotel
    number: 7
    report: The top suite is paid for, and never slept in.
  - name: Airport
    number: 8
    report: Hangar two is on no plan of the field.
  - name: Central Bank
    number: 9
    report: One deposit box is visited every day.
  - name: Newsroom
    number: 10
    report: The story was pulled, and so was its writer.
  - name: Cathedral
    number: 11
    report: Someone confesses here daily, in code.
  - name: Opera House
    number: 12
    report: Box four always leaves before the last act.
  - name: Corner Café
    number: 13
    report: Two men swap newspapers at ten past eight.
  - name: Cemetery
    number: 14
    report: Fresh flowers on a grave with nobody in it.
  - name: Casino
    number: 15
    report: The same stranger loses the same sum nightly.
  - name: Rail Terminus
    number: 16
    report: Locker 114 has a new lock.
  - name: Gasworks
    number: 17
    report: The night shift has one man too many.
  - name: Car Park
    number: 18
    report: Lowest level, two in the morning. Come alone.
  - name: Fish Market
    number: 19
    report: One crate of herring is never for sale.
  - name: Cargo Pier
    number: 20
    report: A freighter is in, with its name painted out.

rules:
  - covers: { number: 1-20 }
    because: there is one location card for each number from 1 to 20
