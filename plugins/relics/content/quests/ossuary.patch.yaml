quests: [{id: sisyphus, publish: [{giveItem: {itemId: thunderSplinter}}]}]
