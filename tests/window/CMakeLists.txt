# Each script plays the real game on an X server of its own.
foreach(name devices drawing first_fight flashes held_keys menus nonsense rebinding replay
             same_events sound watch whole_pixels)
  add_test(NAME window.${name}
           COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/with_display.sh"
                   "${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh" $<TARGET_FILE:kata::katabasis>)
  # Drawing in software takes a core, so they take turns.
  set_tests_properties(window.${name} PROPERTIES LABELS window RESOURCE_LOCK xvfb TIMEOUT 600)
endforeach()

add_test(NAME window.no_display
         COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/no_display.sh" $<TARGET_FILE:kata::katabasis>)
set_tests_properties(window.no_display PROPERTIES LABELS window)
