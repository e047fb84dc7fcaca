# A client of the installed package. resolve.c and "acme overlay.yaml" are copied here first.
cmake_minimum_required(VERSION 3.24)
project(client ${LANGUAGE})
set_source_files_properties(resolve.c overlay.c load.c beside.c PROPERTIES LANGUAGE ${LANGUAGE})

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(clbuiltins GIT_REPOSITORY "${REPOSITORY}" GIT_TAG main OVERRIDE_FIND_PACKAGE)
endif()
find_package(clbuiltins 1.0 REQUIRED)
find_package(clbuiltins REQUIRED)

add_executable(static resolve.c)
target_link_libraries(static clbuiltins::clbuiltins)

if(NOT REPOSITORY)
  add_executable(shared resolve.c)
  target_link_libraries(shared clbuiltins::shared)
endif()

add_executable(load load.c)
target_link_libraries(load clbuiltins::load)

clbuiltins_add_tables(acme OVERLAYS "acme overlay.yaml")

add_executable(overlay overlay.c)
target_link_libraries(overlay acme)

# The hard case: the tables come by way of an archive, and the built-in ones are named before it.
add_library(front_end STATIC resolve.c)
target_link_libraries(front_end PUBLIC acme)
add_executable(indirect overlay.c)
target_link_libraries(indirect clbuiltins::clbuiltins front_end)

clbuiltins_add_tables(dsp LIBRARY dsp.yaml PREFIX dsp)
add_executable(beside beside.c)
target_link_libraries(beside dsp acme)
