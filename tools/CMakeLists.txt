# Programs that test and measure SecondTurn. None of them is installed.

find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(robot MODULE robot/robot.cpp)
qt_add_binary_resources(robot_migration robot/migration.qrc DESTINATION ${PROJECT_BINARY_DIR}/plugins/migration.rcc)
add_dependencies(robot robot_migration)
target_link_libraries(robot PRIVATE Qt6::Widgets Qt6::Test)
set_target_properties(robot PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/plugins/generic)
secondturn_warnings(robot)

add_executable(secondturn_bench bench/main.cpp bench/shapes.cpp)
target_link_libraries(secondturn_bench PRIVATE secondturn_storage Qt6::Widgets)
secondturn_warnings(secondturn_bench)

# Every build compiles the targets, so that they can't rot. Only the sanitized one links them to libFuzzer.
add_library(fuzz_targets OBJECT fuzz/targets.cpp)
target_link_libraries(fuzz_targets PUBLIC secondturn_server LibArchive::LibArchive)
secondturn_warnings(fuzz_targets)
if(SECONDTURN_SANITIZE)
    foreach(target secondturn_models secondturn_storage secondturn_server)
        target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
    endforeach()
    add_executable(secondturn_fuzz)
    target_link_libraries(secondturn_fuzz PRIVATE fuzz_targets -fsanitize=fuzzer)
endif()
