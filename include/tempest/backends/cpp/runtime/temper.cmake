# What the CMakeLists.txt of every Temper library calls.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# Makes a library's targets known, from its folder or else from where it is installed.
function(temper_import target folder)
  get_filename_component(path "${folder}" ABSOLUTE)
  if(TARGET ${target})
    return()
  elseif(EXISTS "${path}/CMakeLists.txt")
    add_subdirectory("${path}" "_deps/${target}")
  else()
    find_package(${target} REQUIRED CONFIG)
  endif()
endfunction()

# Installs the project's targets as a package, with its headers in `folder`. Each target also gets its name among
# ALIASES, here and in the package, unless another bundle's has that.
function(temper_install folder)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "TARGETS;ALIASES;HEADERS;PACKAGES")
  foreach(header IN LISTS ARG_HEADERS)
    get_filename_component(within "${header}" DIRECTORY)
    install(FILES "${header}" DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/${folder}/${within}")
  endforeach()
  set(text "include(CMakeFindDependencyMacro)\n")
  foreach(package IN LISTS ARG_PACKAGES)
    string(APPEND text "find_dependency(${package})\n")
  endforeach()
  string(APPEND text "include(\"\${CMAKE_CURRENT_LIST_DIR}/${PROJECT_NAME}Targets.cmake\")\n")
  foreach(target IN LISTS ARG_TARGETS)
    list(FIND ARG_TARGETS ${target} index)
    list(GET ARG_ALIASES ${index} alias)
    if(NOT TARGET ${alias})
      add_library(${alias} ALIAS ${target})
    endif()
    string(APPEND text "if(NOT TARGET ${alias})\n"
      "  add_library(${alias} INTERFACE IMPORTED)\n"
      "  set_target_properties(${alias} PROPERTIES INTERFACE_LINK_LIBRARIES ${target})\n"
      "endif()\n")
  endforeach()
  set(config "${PROJECT_BINARY_DIR}/${PROJECT_NAME}Config")
  set(destination "${CMAKE_INSTALL_LIBDIR}/cmake/${PROJECT_NAME}")
  file(WRITE "${config}.cmake" "${text}")
  write_basic_package_version_file("${config}Version.cmake" COMPATIBILITY SameMajorVersion)
  install(TARGETS ${ARG_TARGETS} EXPORT ${PROJECT_NAME}Targets
    ARCHIVE DESTINATION "${CMAKE_INSTALL_LIBDIR}"
    INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
  install(EXPORT ${PROJECT_NAME}Targets DESTINATION "${destination}")
  install(FILES "${config}.cmake" "${config}Version.cmake" DESTINATION "${destination}")
endfunction()

# The folder that `#include <folder/...>` starts from, even if the project's own has been renamed.
function(temper_include_root folder result)
  get_filename_component(name "${PROJECT_SOURCE_DIR}" NAME)
  get_filename_component(root "${PROJECT_SOURCE_DIR}" DIRECTORY)
  if(NOT name STREQUAL folder)
    set(root "${PROJECT_BINARY_DIR}/include")
    foreach(header IN LISTS ARGN)
      configure_file("${header}" "${root}/${folder}/${header}" COPYONLY)
    endforeach()
  endif()
  set(${result} "$<BUILD_INTERFACE:${root}>" PARENT_SCOPE)
endfunction()

# The runtime, and PROJECT-program for a library's own programs.
# Fused multiply-adds would round otherwise than other targets do.
function(temper_runtime)
  file(GLOB headers RELATIVE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/*.hpp")
  temper_include_root(temper-core root ${headers})
  find_package(Threads REQUIRED)
  add_library(${PROJECT_NAME} INTERFACE)
  target_include_directories(${PROJECT_NAME} INTERFACE "${root}")
  target_compile_features(${PROJECT_NAME} INTERFACE cxx_std_14)
  target_link_libraries(${PROJECT_NAME} INTERFACE ${CMAKE_THREAD_LIBS_INIT})
  if(MSVC)
    target_compile_options(${PROJECT_NAME} INTERFACE /utf-8)
  else()
    target_compile_options(${PROJECT_NAME} INTERFACE -ffp-contract=off)
  endif()
  add_library(${PROJECT_NAME}-program INTERFACE)
  target_sources(${PROJECT_NAME}-program INTERFACE
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/stack_guard.cpp>"
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/temper-core/stack_guard.cpp>")
  temper_install(temper-core
    TARGETS ${PROJECT_NAME} ${PROJECT_NAME}-program
    ALIASES temper::core temper::core-program
    HEADERS ${headers} stack_guard.cpp)
endfunction()

# The project's library, and its programs PROJECT-main and PROJECT-test, which only the top project builds unasked.
function(temper_library)
  cmake_parse_arguments(PARSE_ARGV 0 ARG "HAS_TESTS" "FOLDER;ALIAS" "HEADERS;SOURCES;NET_SOURCES;LINKS;TEST_LINKS")
  temper_include_root(${ARG_FOLDER} root ${ARG_HEADERS})
  set(targets ${PROJECT_NAME})
  set(aliases ${ARG_ALIAS})
  # A bundle's std may have only its NET_SOURCES, and a static library needs a source.
  if(NOT ARG_SOURCES)
    set(ARG_SOURCES "${PROJECT_BINARY_DIR}/nothing.cpp")
    file(GENERATE OUTPUT "${ARG_SOURCES}" CONTENT "")
  endif()
  add_library(${PROJECT_NAME} STATIC ${ARG_SOURCES})
  target_include_directories(${PROJECT_NAME} PUBLIC "${root}")
  target_link_libraries(${PROJECT_NAME} PUBLIC ${ARG_LINKS})

  if(ARG_NET_SOURCES)
    list(APPEND targets ${PROJECT_NAME}-net)
    list(APPEND aliases ${ARG_ALIAS}-net)
    add_library(${PROJECT_NAME}-net STATIC ${ARG_NET_SOURCES})
    target_link_libraries(${PROJECT_NAME}-net PUBLIC ${PROJECT_NAME})
    find_package(CURL QUIET MODULE)
    if(CURL_FOUND)
      target_compile_definitions(${PROJECT_NAME}-net PUBLIC TEMPER_NET_CURL)
      target_include_directories(${PROJECT_NAME}-net SYSTEM PUBLIC ${CURL_INCLUDE_DIRS})
      target_link_libraries(${PROJECT_NAME}-net PUBLIC ${CURL_LIBRARIES})
    endif()
  endif()
  set_target_properties(${targets} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  list(FILTER ARG_LINKS EXCLUDE REGEX "temper-std-net$")
  temper_install(${ARG_FOLDER} TARGETS ${targets} ALIASES ${aliases} HEADERS ${ARG_HEADERS} PACKAGES ${ARG_LINKS})

  if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
    set(when "")
  else()
    set(when EXCLUDE_FROM_ALL)
  endif()
  add_executable(${PROJECT_NAME}-main ${when} main.cpp)
  target_link_libraries(${PROJECT_NAME}-main PRIVATE ${PROJECT_NAME} temper::core-program)
  if(ARG_HAS_TESTS)
    get_target_property(links ${PROJECT_NAME} LINK_LIBRARIES)
    add_executable(${PROJECT_NAME}-test ${when} test.cpp ${ARG_SOURCES})
    target_compile_definitions(${PROJECT_NAME}-test PRIVATE TEMPER_TESTS)
    target_include_directories(${PROJECT_NAME}-test PRIVATE "${root}")
    target_link_libraries(${PROJECT_NAME}-test PRIVATE ${links} ${ARG_TEST_LINKS} temper::core-program)
    if(NOT when)
      add_test(NAME ${PROJECT_NAME}-test COMMAND ${PROJECT_NAME}-test)
    endif()
  endif()
endfunction()
