kata_add_plugin(items LIBRARIES player::events)
