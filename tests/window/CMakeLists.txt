# Each script plays the real game on an X server of its own.
foreach(name drawing first_fight held_keys nonsense same_events whole_pixels)
  add_test(NAME window.${name}
           COMMAND xvfb-run -a -s "-screen 0 2000x1200x24" "${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh"
                   $<TARGET_FILE:kata::katabasis>)
  # Two at once could pick the same display number.
  set_tests_properties(window.${name} PROPERTIES LABELS window RESOURCE_LOCK xvfb TIMEOUT 600)
endforeach()

add_test(NAME window.no_display
         COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/no_display.sh" $<TARGET_FILE:kata::katabasis>)
set_tests_properties(window.no_display PROPERTIES LABELS window)
