find_package(Katabasis REQUIRED)
find_package(box2d 2.4 REQUIRED)
kata_add_plugin(physics LIBRARIES box2d::box2d)
