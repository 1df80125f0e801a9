# One file that runs on a bare Windows, and treats paths and output as the other systems do.
if(WIN32)
  enable_language(RC)
  add_library(reprise_windows OBJECT windows/console.cpp windows/reprise.rc)
  target_link_libraries(reprise PRIVATE reprise_windows)
  math(EXPR stack_as_on_linux "8 << 20")
  target_link_options(reprise PRIVATE -static LINKER:--stack,${stack_as_on_linux})
endif()

if(NOT REPRISE_INSTALL)
  return()
endif()

include(GNUInstallDirs)
install(TARGETS reprise)

# g++ 16's C++ library is newer than Debian 12's, so the program brings it along.
if(LINUX AND CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT CMAKE_CROSSCOMPILING)
  set(runtime ${CMAKE_INSTALL_LIBDIR}/reprise)
  foreach(name libstdc++.so.6 libgcc_s.so.1)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${name} OUTPUT_VARIABLE library
                    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    file(REAL_PATH ${library} library)
    install(FILES ${library} DESTINATION ${runtime} RENAME ${name})
  endforeach()
  set_target_properties(reprise PROPERTIES INSTALL_RPATH $ORIGIN/../${runtime})
endif()

install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/scenarios TYPE DOC)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md TYPE DOC)

# Installs what the program prints for these arguments, as a file under the data folder.
function(install_printed file)
  cmake_path(GET file PARENT_PATH folder)
  cmake_path(GET file FILENAME name)
  set(printed ${CMAKE_CURRENT_BINARY_DIR}/${name})
  install(CODE "execute_process(COMMAND \"$<TARGET_FILE:reprise>\" ${ARGN}
                                OUTPUT_FILE \"${printed}\" COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES ${printed} DESTINATION ${CMAKE_INSTALL_DATADIR}/${folder})
endfunction()

if(NOT CMAKE_CROSSCOMPILING)
  install_printed(man/man1/reprise.1 manual)
  install_printed(bash-completion/completions/reprise "completions bash")
  install_printed(fish/vendor_completions.d/reprise.fish "completions fish")
  # Debian's zsh looks here under /usr, and every zsh in site-functions under other prefixes.
  install_printed(zsh/vendor-completions/_reprise "completions zsh")
  install_printed(zsh/site-functions/_reprise "completions zsh")
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The Reprise project" CACHE STRING "The packages' maintainer")
set(CPACK_PACKAGE_DESCRIPTION "It plays scenarios, compares them with recorded goldens bit for bit,
and says what changed and why.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "git, libeigen3-dev")
include(CPack)
