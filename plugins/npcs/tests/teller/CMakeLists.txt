kata_add_plugin(teller DESTINATION "${CMAKE_CURRENT_BINARY_DIR}/../../plugins")
