find_package(fmt 9 REQUIRED GLOBAL)
find_package(yaml-cpp REQUIRED GLOBAL)
find_package(FastFloat REQUIRED)
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)

# yaml-cpp's target has a namespace from 0.8 on.
if(NOT TARGET yaml-cpp::yaml-cpp)
  add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()

reprise_library(text PUBLIC reprise_core fmt::fmt PRIVATE yaml-cpp::yaml-cpp
                $<BUILD_INTERFACE:FastFloat::fast_float>)
target_include_directories(reprise_text SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR})
