kata_add_plugin(bosses)
