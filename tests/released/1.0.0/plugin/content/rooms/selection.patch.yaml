exits:
  - {id: lampadGrove, x: 19, y: 21, to: lampadGrove, look: stairs}
