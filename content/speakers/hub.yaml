speakers:
  - {id: hero, name: You, atlas: images/portraits.atlas, animation: hero, color: "#f2bf47"}
  - {id: sage, name: Old Sage, atlas: images/portraits.atlas, animation: sage, color: "#6db4f2", pitch: 0.8}
  - {id: merchant, name: Travelling Merchant, atlas: images/portraits.atlas, animation: merchant, color: "#7bbd45", pitch: 0.95}
  - {id: hecate, name: Hecate, atlas: images/portraits.atlas, animation: hecate, color: "#e0a3f5", pitch: 0.9}
  - {id: singer, name: The Singer, atlas: images/portraits.atlas, animation: singer, color: "#bccbd6", pitch: 1.15}
