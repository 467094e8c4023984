# In rooms/ossuaryOfferings.yaml.
lines:
  - text: Wreaths, oil, cakes, a clay horse. Whatever is left on a grave goes to the name on it. When the name has been eaten, it comes here.
  - speaker: hero
    text: Those are my jars. I left one every month. The first label has a bite out of it, and by the third I had stopped knowing what to write.
  - speaker: hero
    text: And her veil, that I hung on the stone. She never wore it. She said that it was rude to call on people in armour.
  - text: The big jar is older, and labelled in another hand. [i]"The last of the thyme. This is for EATING. Do not go and save it for something."[/i]
  - speaker: hero
    text: I saved it for her grave. She would be furious.
  - text: You eat a little, standing up. You cannot remember her face, but you know just how it would look.
    publish: {heal: {target: $player, amount: 40}}
