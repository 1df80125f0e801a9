cmake_minimum_required(VERSION 4.4)
project(superjump LANGUAGES CXX)

# With -DREPRISE_URL=..., Reprise is fetched and built here. Without it, an installed one is used.
if(REPRISE_URL)
  include(FetchContent)
  set(REPRISE_REF main CACHE STRING "A branch, tag or commit")
  FetchContent_Declare(reprise GIT_REPOSITORY ${REPRISE_URL} GIT_TAG ${REPRISE_REF})
  FetchContent_MakeAvailable(reprise)
else()
  find_package(reprise 0.1 REQUIRED)
endif()

add_executable(superjump main.cpp)
target_link_libraries(superjump PRIVATE reprise::sim)
