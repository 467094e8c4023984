# triggers/springs.yaml says where one heals.
props:
  - id: spring
    image: images/spring.atlas
    animation: spring
    solid: 0.45
    luminous: true
    light: {radius: 4.5, color: "#80f0d8a0", flicker: 0.1, y: 0.3}
