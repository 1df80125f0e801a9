# Installs what the package.json in `source` depends on, development tools aside, into
# node_modules in the current build folder. Depend on the file that `stamp` is set to.
function(reprise_npm_install source stamp)
  find_program(NPM_PROGRAM npm REQUIRED)
  set(lists ${source}/package.json ${source}/package-lock.json)
  set(${stamp} ${CMAKE_CURRENT_BINARY_DIR}/node_modules/.package-lock.json)
  add_custom_command(OUTPUT ${${stamp}} DEPENDS ${lists} VERBATIM
    COMMENT "Installing the npm packages of ${source}"
    COMMAND ${CMAKE_COMMAND} -E copy ${lists} .
    COMMAND ${NPM_PROGRAM} ci --omit=dev --ignore-scripts --prefer-offline --no-audit --no-fund
            --engine-strict --loglevel=error)
  return(PROPAGATE ${stamp})
endfunction()
