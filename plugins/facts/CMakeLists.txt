kata_add_plugin(facts)
