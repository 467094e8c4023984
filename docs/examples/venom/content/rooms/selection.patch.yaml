exits: [{id: venomDen, x: 19, y: 19, orNear: true, to: venomDen, look: stairs}]
