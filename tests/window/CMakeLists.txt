find_package(SDL2 REQUIRED)
add_library(pretend_pad MODULE pretend_pad.cpp)
target_link_libraries(pretend_pad PRIVATE SDL2::SDL2 ${CMAKE_DL_LIBS})
set(gamepad_arguments $<TARGET_FILE:pretend_pad>)

add_library(slow_disk MODULE slow_disk.cpp)
set(disk_arguments $<TARGET_FILE:slow_disk>)

find_package(X11 REQUIRED)
add_library(cut_connection MODULE cut_connection.cpp)
target_link_libraries(cut_connection PRIVATE X11::X11 ${CMAKE_DL_LIBS})
set(lost_display_arguments $<TARGET_FILE:cut_connection>)

# Each script plays the real game on an X server of its own.
foreach(name aiming devices disk drawing first_fight flashes gamepad held_keys languages layouts menus much_art
             nonsense provided_actions rebinding replay resting same_events screens shown sizes sound
             tiled watch zips)
  add_test(NAME window.${name}
           COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/with_display.sh"
                   "${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh" $<TARGET_FILE:kata::katabasis>
                   ${${name}_arguments})
  # Drawing in software takes a core, so they take turns.
  set_tests_properties(window.${name} PROPERTIES LABELS window RESOURCE_LOCK xvfb TIMEOUT 600)
endforeach()

# These start their own X servers, to break them.
foreach(name lost_display no_video_modes)
  add_test(NAME window.${name}
           COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh" $<TARGET_FILE:kata::katabasis>
                   ${${name}_arguments})
  set_tests_properties(window.${name} PROPERTIES LABELS window RESOURCE_LOCK xvfb TIMEOUT 600)
endforeach()

add_test(NAME window.no_display
         COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/no_display.sh" $<TARGET_FILE:kata::katabasis>)
set_tests_properties(window.no_display PROPERTIES LABELS window)
