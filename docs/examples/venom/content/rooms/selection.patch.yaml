exits: [{id: venomDen, x: 19, y: 19, to: venomDen, look: stairs}]
