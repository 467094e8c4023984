add_subdirectory(katabasis)

if(KATA_TESTS)
  add_subdirectory(baker)
else()
  add_subdirectory(baker EXCLUDE_FROM_ALL)
endif()
