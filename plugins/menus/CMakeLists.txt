kata_add_plugin(menus)
