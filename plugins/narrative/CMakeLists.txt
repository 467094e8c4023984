kata_add_plugin(narrative)
