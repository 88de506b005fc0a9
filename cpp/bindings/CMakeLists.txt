# The parser throws to refuse a text, and a failed allocation must unwind and not end the module.
target_compile_options(ringwalk_core PUBLIC -fwasm-exceptions -msimd128)

# The searches are built for speed, and all else for size: the module is part of every page load.
target_compile_options(ringwalk_core PUBLIC -Oz)
file(GLOB_RECURSE search_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/cpp/src/search/*.cpp
     ${PROJECT_SOURCE_DIR}/cpp/src/record/*.cpp ${PROJECT_SOURCE_DIR}/cpp/src/checker/mistakes.cpp)
set_source_files_properties(${search_sources} TARGET_DIRECTORY ringwalk_core
                            PROPERTIES COMPILE_OPTIONS -O3)
# At -Oz the checks and the boundary would cost a small grid more than its search does.
set_source_files_properties(${PROJECT_SOURCE_DIR}/cpp/src/checks.cpp TARGET_DIRECTORY ringwalk_core
                            PROPERTIES COMPILE_OPTIONS -Os)
set_source_files_properties(core.cpp library.cpp PROPERTIES COMPILE_OPTIONS -Os)
# Link-time optimisation makes the player's part smaller. The linker is not given the flag, which
# would make Emscripten build its system libraries a second time.
file(GLOB parser_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/cpp/src/parse/*.cpp)
set_source_files_properties(${parser_sources} ${PROJECT_SOURCE_DIR}/cpp/src/text.cpp
                            TARGET_DIRECTORY ringwalk_core PROPERTIES COMPILE_OPTIONS -flto)

# The bindings that <ringwalk-player> calls, which both modules hold.
add_library(player_bindings OBJECT core.cpp parsing.cpp recording.cpp)
target_compile_options(player_bindings PRIVATE -flto)
target_link_libraries(player_bindings PRIVATE ringwalk::core)

function(add_module name)
  add_executable(${name} $<TARGET_OBJECTS:player_bindings>)
  set_target_properties(${name} PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_link_libraries(${name} PRIVATE ringwalk::core embind)
  target_link_options(${name} PRIVATE
    ${ARGN} -fwasm-exceptions -msimd128 -Wno-version-check
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH
    -sINITIAL_HEAP=1MB -sINCOMING_MODULE_JS_API=[] -sEXPORTED_RUNTIME_METHODS=HEAPU8,HEAP32
    # No eval and no fetch, so the module runs under a strict content security policy.
    -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT -sSINGLE_FILE)
endfunction()

add_module(ringwalk -O3 --emit-tsd=ringwalk.d.ts)
target_sources(ringwalk PRIVATE checker.cpp generating.cpp lesson.cpp library.cpp problems.cpp)

# For widget.js, which has a size to keep to.
add_module(ringwalk_player -Oz -sMALLOC=emmalloc -sTEXTDECODER=2
           -sBINARYEN_EXTRA_PASSES=--gufa,-Oz,--converge)
# Its own copies of these, built for size, take the place of the core's faster ones.
target_sources(ringwalk_player PRIVATE ${PROJECT_SOURCE_DIR}/cpp/src/checks.cpp
                                       ${PROJECT_SOURCE_DIR}/cpp/src/record/record.cpp)
target_compile_options(ringwalk_player PRIVATE -flto)
target_include_directories(ringwalk_player PRIVATE ${PROJECT_SOURCE_DIR}/cpp/src)
