cmake_minimum_required(VERSION 3.25)
project(SecondTurn VERSION 0.1.0 LANGUAGES C CXX)

option(SECONDTURN_WERROR "Treat compiler warnings as errors" OFF)
option(SECONDTURN_TESTS "Build the test suite" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_AUTOMOC ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets PrintSupport)
find_package(QCustomPlotQt6 REQUIRED)
find_package(Threads REQUIRED)
find_package(SQLite3 3.38 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(QuaZip-Qt6 REQUIRED)
include(cmake/PlainLibrary.cmake)
find_plain_library(uchardet uchardet/uchardet.h)
find_plain_library(md4c md4c.h) # its own CMake package insists on an HTML library that we don't use

include(cmake/BuildSettings.cmake)

add_subdirectory(models)
add_subdirectory(storage)
add_subdirectory(ui)
add_subdirectory(app)

if(SECONDTURN_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
