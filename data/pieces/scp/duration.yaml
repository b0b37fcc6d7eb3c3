title: Duration markers
size: 16mm
template: scp/duration
pieces:
  - { id: turn, count: 25 }
