cmake_minimum_required(VERSION 3.10)
project(tally VERSION 0.3.0 LANGUAGES CXX)

include(../temper-core/temper.cmake)
temper_import(temper-core ../temper-core)
temper_import(temper-std ../std)
enable_testing()

temper_library(
  ALIAS tally::tally
  FOLDER tally
  HEADERS init.hpp
  SOURCES init.cpp
  LINKS temper-core
  HAS_TESTS
  TEST_LINKS temper-std)
