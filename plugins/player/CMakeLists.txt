find_package(Katabasis REQUIRED)
kata_add_plugin(player)
