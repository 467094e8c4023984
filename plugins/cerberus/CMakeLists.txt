kata_add_plugin(cerberus)
