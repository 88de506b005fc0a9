# The parser throws to refuse a text, and a failed allocation must unwind and not end the module.
target_compile_options(ringwalk_core PUBLIC -fwasm-exceptions -msimd128)

# The searches are built for speed, and all else for size: the module is part of every page load.
target_compile_options(ringwalk_core PUBLIC -Oz)
file(GLOB_RECURSE search_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/cpp/src/search/*.cpp
     ${PROJECT_SOURCE_DIR}/cpp/src/record/*.cpp ${PROJECT_SOURCE_DIR}/cpp/src/checker/mistakes.cpp)
set_source_files_properties(${search_sources} TARGET_DIRECTORY ringwalk_core
                            PROPERTIES COMPILE_OPTIONS -O3)
# The hot loops spell out their own vectors, so unrolling and vectorising the others only adds size.
file(GLOB fast_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/cpp/src/search/*.cpp)
list(FILTER fast_sources EXCLUDE REGEX "padded_grid")
set_property(SOURCE ${fast_sources} TARGET_DIRECTORY ringwalk_core APPEND PROPERTY COMPILE_OPTIONS
             -fno-vectorize -fno-slp-vectorize -mllvm -unroll-runtime=false)
# These only choose among the methods.
list(FILTER fast_sources INCLUDE REGEX "/(closest|prepared|search|searcher)\\.cpp$")
set_source_files_properties(${fast_sources} TARGET_DIRECTORY ringwalk_core
                            PROPERTIES COMPILE_OPTIONS -Os)
# At -Oz the checks and the boundary would cost a small grid more than its search does.
set_source_files_properties(${PROJECT_SOURCE_DIR}/cpp/src/checks.cpp TARGET_DIRECTORY ringwalk_core
                            PROPERTIES COMPILE_OPTIONS -Os)
set_source_files_properties(core.cpp library.cpp PROPERTIES COMPILE_OPTIONS -Os)
# Link-time optimisation makes the player's part smaller. The linker is not given the flag, which
# would make Emscripten build its system libraries a second time.
file(GLOB parser_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/cpp/src/parse/*.cpp)
set_source_files_properties(${parser_sources} ${PROJECT_SOURCE_DIR}/cpp/src/text.cpp
                            TARGET_DIRECTORY ringwalk_core PROPERTIES COMPILE_OPTIONS -flto)

# Bindings that several modules hold are compiled once.
foreach(name core parsing recording library)
  add_library(${name}_bindings OBJECT ${name}.cpp)
  target_link_libraries(${name}_bindings PRIVATE ringwalk::core)
  if(NOT name STREQUAL library)
    target_compile_options(${name}_bindings PRIVATE -flto)
  endif()
endforeach()

function(add_module name)
  add_executable(${name} $<TARGET_OBJECTS:core_bindings>)
  set_target_properties(${name} PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_link_libraries(${name} PRIVATE ringwalk::core embind)
  target_link_options(${name} PRIVATE
    ${ARGN} -fwasm-exceptions -msimd128 -Wno-version-check
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH
    -sMEMORY_GROWTH_GEOMETRIC_STEP=0.03
    -sINITIAL_HEAP=1MB -sINCOMING_MODULE_JS_API=[] -sEXPORTED_RUNTIME_METHODS=HEAPU8,HEAP32
    # No eval and no fetch, so the module runs under a strict content security policy.
    -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT -sSINGLE_FILE)
endfunction()

add_module(ringwalk -O3 --emit-tsd=ringwalk.d.ts)
target_sources(ringwalk PRIVATE checker.cpp generating.cpp lesson.cpp problems.cpp)
target_link_libraries(ringwalk PRIVATE library_bindings parsing_bindings recording_bindings)

# For the package's entries `ringwalk` and `ringwalk/search`.
add_module(ringwalk_library -O3 -sTEXTDECODER=2)
target_link_libraries(ringwalk_library PRIVATE library_bindings parsing_bindings)
add_module(ringwalk_search -Oz -sMALLOC=emmalloc -sTEXTDECODER=2)
target_link_libraries(ringwalk_search PRIVATE library_bindings)

# For widget.js, which has a size to keep to.
add_module(ringwalk_player -Oz -sMALLOC=emmalloc -sTEXTDECODER=2
           -sBINARYEN_EXTRA_PASSES=--gufa,-Oz,--converge)
target_link_libraries(ringwalk_player PRIVATE parsing_bindings recording_bindings)
# Its own copies of these, built for size, take the place of the core's faster ones.
target_sources(ringwalk_player PRIVATE ${PROJECT_SOURCE_DIR}/cpp/src/checks.cpp
                                       ${PROJECT_SOURCE_DIR}/cpp/src/record/record.cpp)
target_compile_options(ringwalk_player PRIVATE -flto)
target_include_directories(ringwalk_player PRIVATE ${PROJECT_SOURCE_DIR}/cpp/src)
