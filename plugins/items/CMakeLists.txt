find_package(Katabasis REQUIRED)
kata_add_plugin(items LIBRARIES player::events)
