kata_add_plugin(hud)
