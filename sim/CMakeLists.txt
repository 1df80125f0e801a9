# In the order of their dependencies: a folder includes only from those before it.
foreach(layer core world motion abilities game text maps bots replay scenario diff check extract report study)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${layer}/CMakeLists.txt)
    add_subdirectory(${layer})
  endif()
endforeach()
