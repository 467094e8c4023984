quests: [{id: mouthful, publish: [{giveItem: {itemId: tiresiasBowl}}]}]
