# clbuiltins_add_tables(<name> [OVERLAYS] <file.yaml>... [LIBRARY <file.yaml>] [PREFIX <prefix>]
#                       [GENERATOR <builtin-gen>])
#
# Defines the library <name>: the runtime, with tables that are generated at build time from the
# built-in library, or from LIBRARY, and the overlays. Whatever links it gets those tables from
# clb_builtins(), and their constants from <clbuiltins/ids.h>. With PREFIX dsp, they come from
# dsp_builtins() and leave ours alone. GENERATOR is for cross builds. This needs gperf.

function(clbuiltins_add_tables name)
  if(CMAKE_VERSION VERSION_LESS 3.21)
    message(FATAL_ERROR "clbuiltins_add_tables needs CMake 3.21 or later")
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 given "" "GENERATOR;LIBRARY;PREFIX" OVERLAYS)
  if(NOT given_GENERATOR)
    set(given_GENERATOR clbuiltins::builtin-gen)
  endif()
  if(NOT given_PREFIX)
    set(given_PREFIX clb)
  endif()
  if(NOT given_LIBRARY)
    set(given_LIBRARY ${clbuiltins_DATA})
  endif()
  set(inputs)
  foreach(file IN LISTS given_LIBRARY given_UNPARSED_ARGUMENTS given_OVERLAYS)
    get_filename_component(file "${file}" ABSOLUTE)
    list(APPEND inputs "${file}")
  endforeach()

  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${name}.clbuiltins")
  set(def "${folder}/ids.inc") # CMake would take a .def for a linker's input
  if(CMAKE_C_COMPILER_LOADED)
    set(tables "${folder}/tables.c")
  else()
    set(tables "${folder}/tables.cpp")
  endif()
  set(generate "${given_GENERATOR}" --prefix=${given_PREFIX})
  add_custom_command(OUTPUT "${tables}" "${def}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
    COMMAND ${generate} --emit=tables -o "${tables}" -d "${folder}/tables.d" ${inputs}
    COMMAND ${generate} --emit=def -o "${def}" ${inputs}
    DEPENDS "${given_GENERATOR}" ${inputs}
    DEPFILE "${folder}/tables.d" # which names the files that the inputs include
    COMMENT "Generating the builtin tables of ${name}"
    VERBATIM)

  add_library(${name}-objects OBJECT "${tables}" "${def}")
  set_target_properties(${name}-objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_link_libraries(${name}-objects PUBLIC clbuiltins::clbuiltins)

  # An object goes before every archive on a link line, so the built-in tables never win.
  add_library(${name} INTERFACE)
  target_link_libraries(${name} INTERFACE ${name}-objects $<TARGET_OBJECTS:${name}-objects>)
  string(TOUPPER ${given_PREFIX} upper_prefix)
  target_compile_definitions(${name} INTERFACE "${upper_prefix}_DEF_FILE=\"${def}\"")
endfunction()
