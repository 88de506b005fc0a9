find_package(Catch2 3 QUIET)
if(NOT Catch2_FOUND)
  message(STATUS "Fetching Catch2 3. Offline: install it, or pass -DRINGWALK_BUILD_TESTS=OFF.")
  include(FetchContent)
  FetchContent_Declare(Catch2
    GIT_REPOSITORY https://github.com/catchorg/Catch2.git GIT_TAG v3.16.0 GIT_SHALLOW ON SYSTEM)
  FetchContent_MakeAvailable(Catch2)
endif()

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp)
file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_executable(ringwalk_tests ${test_sources} ${support_sources})
target_include_directories(ringwalk_tests PRIVATE . ${PROJECT_SOURCE_DIR}/cpp/src)
target_link_libraries(ringwalk_tests PRIVATE ringwalk::core Catch2::Catch2WithMain)
add_test(NAME ringwalk_tests COMMAND ringwalk_tests)

# GCC's sanitizers are shared libraries unless asked, and calls into those cost a tenth of the run.
if(RINGWALK_SANITIZE)
  include(CheckLinkerFlag)
  set(static_sanitizers -static-libasan -static-libubsan)
  check_linker_flag(CXX "${sanitizers};${static_sanitizers}" HAS_STATIC_SANITIZERS)
  if(HAS_STATIC_SANITIZERS)
    target_link_options(ringwalk_tests PRIVATE ${static_sanitizers})
  endif()
endif()

# Tells the lint script where Catch2 is, whether it was found or fetched.
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/catch2-includes.txt
     CONTENT "$<TARGET_PROPERTY:Catch2::Catch2,INTERFACE_INCLUDE_DIRECTORIES>")
