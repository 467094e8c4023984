items:
  - id: healthPotion
    summary: Restores 50 health.
    use: {heal: 50}
