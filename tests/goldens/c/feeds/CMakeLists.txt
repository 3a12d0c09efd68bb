cmake_minimum_required(VERSION 3.21)
project(feeds LANGUAGES C)

add_library(temper-lib-feeds
  "src/feeds.c")
add_library(feeds::feeds ALIAS temper-lib-feeds)
target_include_directories(temper-lib-feeds PUBLIC include)
if(NOT TARGET temper_core::temper_core)
  add_subdirectory("../temper-core" temper_core)
endif()
target_link_libraries(temper-lib-feeds PUBLIC temper_core::temper_core)

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()
add_executable(feeds-main main.c)
target_link_libraries(feeds-main PRIVATE temper-lib-feeds)
