# Installs the simulation, for find_package(reprise) and the target reprise::sim.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/reprise)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/reprise)

foreach(name IN LISTS simulation_layers ITEMS sim)
  set_target_properties(reprise_${name} PROPERTIES EXPORT_NAME ${name})
  install(TARGETS reprise_${name} EXPORT reprise-targets INCLUDES DESTINATION ${headers})
endforeach()
install(DIRECTORY ${simulation_layers} DESTINATION ${headers}/sim FILES_MATCHING PATTERN *.hpp)
install(DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/abilities/generated/ DESTINATION ${headers})

install(EXPORT reprise-targets NAMESPACE reprise:: DESTINATION ${package})
write_basic_package_version_file(reprise-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/reprise-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/reprise-config-version.cmake
        DESTINATION ${package})
