# What tools/matrix runs on each platform. Both need far fewer libraries than the program does.
function(reprise_cross_program name layer)
  if(TARGET reprise_${layer})
    add_executable(${name} ${name}.cpp)
    target_link_libraries(${name} PRIVATE reprise_${layer})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  endif()
endfunction()

reprise_cross_program(verify_goldens replay)
reprise_cross_program(play_scenarios scenario)
