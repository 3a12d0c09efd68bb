cmake_minimum_required(VERSION 3.10)
project(feeds VERSION 0.0.1 LANGUAGES CXX)

include(../temper-core/temper.cmake)
temper_import(temper-core ../temper-core)

temper_library(
  ALIAS feeds::feeds
  FOLDER feeds
  HEADERS later.hpp steps.hpp init.hpp
  SOURCES later.cpp steps.cpp init.cpp
  LINKS temper-core)
