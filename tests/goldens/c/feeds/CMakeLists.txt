cmake_minimum_required(VERSION 3.21)
project(feeds LANGUAGES C)

add_library(temper-lib-feeds
  "src/feeds.c")
add_library(feeds::feeds ALIAS temper-lib-feeds)
set_target_properties(temper-lib-feeds PROPERTIES EXPORT_NAME feeds)
target_include_directories(temper-lib-feeds PUBLIC
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" $<INSTALL_INTERFACE:include>)
if(NOT TARGET temper_core::temper_core)
  get_filename_component(folder "../temper-core" ABSOLUTE)
  if(EXISTS "${folder}/CMakeLists.txt")
    add_subdirectory("${folder}" temper_core)
  else()
    find_package(temper_core REQUIRED CONFIG)
  endif()
endif()
target_link_libraries(temper-lib-feeds PUBLIC temper_core::temper_core)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(feedsConfigVersion.cmake VERSION 0.0.1 COMPATIBILITY SameMajorVersion)
file(WRITE "${PROJECT_BINARY_DIR}/feedsConfig.cmake" [[
include(CMakeFindDependencyMacro)
find_dependency(temper_core)
include("${CMAKE_CURRENT_LIST_DIR}/feedsTargets.cmake")
]])
install(TARGETS temper-lib-feeds EXPORT feedsTargets)
install(EXPORT feedsTargets NAMESPACE feeds:: DESTINATION lib/cmake/feeds)
install(FILES "${PROJECT_BINARY_DIR}/feedsConfig.cmake" "${PROJECT_BINARY_DIR}/feedsConfigVersion.cmake"
  DESTINATION lib/cmake/feeds)
install(DIRECTORY include/ DESTINATION include)

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()
add_executable(feeds-main main.c)
target_link_libraries(feeds-main PRIVATE temper-lib-feeds)
