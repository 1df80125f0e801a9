find_package(Eigen3 3.4 REQUIRED NO_MODULE GLOBAL)

reprise_library(core PUBLIC Eigen3::Eigen)
target_include_directories(reprise_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(reprise_core PUBLIC cxx_std_23)

# The flags that keep bits equal. They are public because the headers compute too.
# docs/determinism.md gives the reason for each.
target_compile_definitions(reprise_core PUBLIC EIGEN_DONT_VECTORIZE EIGEN_FAST_MATH=0)
target_compile_options(reprise_core PUBLIC -ffp-contract=off -fno-math-errno -fno-tree-vectorize
                       -fno-tree-slp-vectorize)
if(CMAKE_SIZEOF_VOID_P EQUAL 4 AND CMAKE_SYSTEM_PROCESSOR MATCHES "86" AND NOT EMSCRIPTEN)
  target_compile_options(reprise_core PUBLIC -msse2 -mfpmath=sse)
endif()
