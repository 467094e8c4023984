quests: [{id: goodDog, publish: [{giveItem: {itemId: aegisTassel}}]}]
