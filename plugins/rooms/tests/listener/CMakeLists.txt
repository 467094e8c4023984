kata_add_plugin(room-listener DESTINATION "${CMAKE_CURRENT_BINARY_DIR}/../../plugins")
