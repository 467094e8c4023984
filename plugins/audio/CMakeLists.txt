find_package(Katabasis REQUIRED)
find_package(SFML 2.5 REQUIRED COMPONENTS audio)

kata_add_plugin(audio LIBRARIES sfml-audio)
