include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/gridtune)

# Each library has its own export, so that a user of the core needs no other one's dependencies.
foreach(name core formats render)
  if(TARGET gridtune_${name})
    install(TARGETS gridtune_${name} EXPORT gridtune-${name})
    install(EXPORT gridtune-${name} NAMESPACE gridtune:: DESTINATION ${package_dir})
    install(FILES cmake/${name}-dependencies.cmake DESTINATION ${package_dir} OPTIONAL)
  endif()
endforeach()
install(DIRECTORY include/gridtune TYPE INCLUDE)

write_basic_package_version_file(gridtune-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/gridtune-config.cmake ${PROJECT_BINARY_DIR}/gridtune-config-version.cmake
  DESTINATION ${package_dir})

install(FILES LICENSE README.md TYPE DOC)
if(TARGET gridtune_render)
  install(FILES ${gridtune_font_licence} TYPE DOC RENAME LICENSE-DejaVu OPTIONAL)
endif()
if(GRIDTUNE_APPS)
  install(TARGETS gridtune)
  install(DIRECTORY docs examples TYPE DOC)
endif()
if(GRIDTUNE_STUDIO)
  install(TARGETS gridtune-studio)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The gridtune authors")
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_STRIP_FILES ON)
  include(CPack)
endif()
