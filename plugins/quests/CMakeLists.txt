kata_add_plugin(quests)
