id: ferryman
version: 1.0.0
requires: {npcs: ^1.0, narrative: ^1.0}
