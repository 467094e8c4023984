bestiary:
  - id: cerberus
    name: Cerberus
    kinds: [cerberusHead]
    image: images/cerberus.atlas
    animation: [body_idle, left_idle, right_idle, middle_idle]
    order: 199
    lore: He kept the gate by knowing who belonged on which side. Now he cannot say who he is himself.
    advice: Dash out of the mist, leave the bite's mark, and put out any lamp that wards him.
