triggers:
  - every: 0.2
    when: smiting
    publish:
      hitArea: {source: $self, faction: $self.faction, x: $x, y: $y, radius: 60, amount: 9999, throughWalls: true}
  - {id: declared, when: has.gold < 0, set: [rigged, smiting]} # scenarios set these
