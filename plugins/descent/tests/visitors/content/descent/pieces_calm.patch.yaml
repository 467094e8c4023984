pieces: [{id: alcove, weight: 0}, {id: rotunda, weight: 0}, {id: landing, weight: 0}, {id: stoa, weight: 0}]
