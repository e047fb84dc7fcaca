# clbuiltins for FetchContent and add_subdirectory. The Makefile does the build; this file only
# runs it, and offers the targets of the installed package. See docs/install.md.

cmake_minimum_required(VERSION 3.16...3.25)

# Two parts of one project may each bring a copy.
if(TARGET clbuiltins::clbuiltins)
  return()
endif()
if(CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_CURRENT_BINARY_DIR)
  message(FATAL_ERROR "CMake would overwrite the Makefile here; give it a folder with -B")
endif()

set(source "${CMAKE_CURRENT_SOURCE_DIR}")
set(out "${CMAKE_CURRENT_BINARY_DIR}/make/out")
find_program(CLBUILTINS_MAKE NAMES gmake make DOC "GNU Make, which builds clbuiltins")
execute_process(
  COMMAND "${CMAKE_COMMAND}" -E env --unset=MAKEFLAGS "${CLBUILTINS_MAKE}" -s --no-print-directory version
  WORKING_DIRECTORY "${source}" OUTPUT_VARIABLE version OUTPUT_STRIP_TRAILING_WHITESPACE)
if(NOT version)
  message(FATAL_ERROR "clbuiltins needs GNU Make; set CLBUILTINS_MAKE")
endif()
project(clbuiltins VERSION ${version} LANGUAGES C)

# Make cannot bear a space in a path, so it runs among links to the source, where all are relative.
file(MAKE_DIRECTORY "${out}/include")
foreach(entry Makefile data gen mk packaging src)
  file(CREATE_LINK "${source}/${entry}" "${out}/../${entry}" SYMBOLIC)
endforeach()

string(TOUPPER "${CMAKE_BUILD_TYPE}" configuration)
set(flags "-O2 ${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_${configuration}}")
if(CMAKE_C_COMPILER_TARGET)
  string(APPEND flags " --target=${CMAKE_C_COMPILER_TARGET}")
endif()
if(CMAKE_SYSROOT)
  string(APPEND flags " '--sysroot=${CMAKE_SYSROOT}'")
endif()
cmake_host_system_information(RESULT jobs QUERY NUMBER_OF_LOGICAL_CORES)
set(make "${CMAKE_COMMAND}" -E env --unset=MAKEFLAGS "${CLBUILTINS_MAKE}" -s --no-print-directory
  -j${jobs} -C "${out}/.." "CC='${CMAKE_C_COMPILER}'" "AR='${CMAKE_AR}'" "CFLAGS=${flags}")
set(generator bin/builtin-gen)
if(CMAKE_CROSSCOMPILING)
  list(APPEND make CC_FOR_BUILD=cc)
  set(generator for-build/bin/builtin-gen)
endif()

# Most clients need only the first. The second waits for it, since they share one folder.
add_custom_target(clbuiltins-runtime COMMAND ${make} runtime VERBATIM
  BYPRODUCTS "${out}/lib/libclbuiltins.a" "${out}/${generator}")
add_custom_target(clbuiltins-tools COMMAND ${make} out/lib/libclbuiltins-load.a out/bin/builtin-query
  BYPRODUCTS "${out}/lib/libclbuiltins-load.a" "${out}/bin/builtin-query" VERBATIM)
add_dependencies(clbuiltins-tools clbuiltins-runtime)

add_library(clbuiltins::clbuiltins STATIC IMPORTED GLOBAL)
add_library(clbuiltins::load STATIC IMPORTED GLOBAL)
add_executable(clbuiltins::builtin-gen IMPORTED GLOBAL)
add_executable(clbuiltins::builtin-query IMPORTED GLOBAL)

function(_clbuiltins_provide name file maker)
  set_target_properties(clbuiltins::${name} PROPERTIES IMPORTED_LOCATION "${out}/${file}"
    INTERFACE_INCLUDE_DIRECTORIES "${out}/include" ${ARGN})
  add_dependencies(clbuiltins::${name} ${maker})
endfunction()
_clbuiltins_provide(clbuiltins lib/libclbuiltins.a clbuiltins-runtime)
_clbuiltins_provide(builtin-gen ${generator} clbuiltins-runtime)
_clbuiltins_provide(load lib/libclbuiltins-load.a clbuiltins-tools INTERFACE_LINK_LIBRARIES -lyaml)
_clbuiltins_provide(builtin-query bin/builtin-query clbuiltins-tools)

file(GLOB vendors "${source}/data/vendor/*.yaml")
set(clbuiltins_DATA "${source}/data/builtins.yaml" ${vendors} CACHE INTERNAL "")
set(clbuiltins_VERSION ${version} CACHE INTERNAL "")
include(packaging/clbuiltinsTables.cmake)
