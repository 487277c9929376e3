find_package(Qt6 REQUIRED COMPONENTS Test)

set(test_headers <QJsonArray> <QJsonDocument> <QJsonObject> <QTest> <QTemporaryDir>)

add_library(secondturn_test_support STATIC)
secondturn_sources(secondturn_test_support FOLDERS support PRECOMPILE ${test_headers})
target_link_libraries(secondturn_test_support PUBLIC secondturn_server Qt6::Test Qt6::Network PRIVATE LibArchive::LibArchive)
# The program's path is spelt out, so that a change to models or storage can be tested without linking it.
target_compile_definitions(secondturn_test_support PUBLIC
    SECONDTURN_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures"
    SECONDTURN_SCREEN="${CMAKE_CURRENT_SOURCE_DIR}/driver/screen.json"
    SECONDTURN_PLUGINS="${PROJECT_BINARY_DIR}/plugins"
    SECONDTURN_PROGRAM="${PROJECT_BINARY_DIR}/secondturn${CMAKE_EXECUTABLE_SUFFIX}")

# One program holds many test classes, which saves linking each. CTest runs them one to a process.
function(secondturn_test_program target main)
    add_executable(${target} ${main})
    secondturn_sources(${target} FOLDERS ${ARGN} PRECOMPILE ${test_headers})
    target_link_libraries(${target} PRIVATE secondturn_test_support)
    # GCC 12 takes the unnamed members of a temporary with designated initializers for uninitialized.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
    list(TRANSFORM ARGN APPEND /tst_*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB test_files CONFIGURE_DEPENDS ${patterns})
    foreach(file IN LISTS test_files)
        get_filename_component(name ${file} NAME_WE)
        string(REGEX REPLACE "^tst_" "" name ${name})
        add_test(NAME ${name} COMMAND ${target} ${name})
        # Qt Test's own limit, five minutes a function, is too short under sanitizers on a slow machine.
        set_tests_properties(${name} PROPERTIES TIMEOUT 1200 ENVIRONMENT QTEST_FUNCTION_TIMEOUT=1200000)
    endforeach()
endfunction()

secondturn_test_program(secondturn_core_tests core/main.cpp models storage)
add_dependencies(secondturn_core_tests robot_migration)

secondturn_test_program(secondturn_tests driver/main.cpp app driver live ui)
target_link_libraries(secondturn_tests PRIVATE secondturn_ui)
add_dependencies(secondturn_tests secondturn robot)

# These drive the real program from outside, some through Chromium. Debian's own Python is the one that has Selenium.
find_program(SECONDTURN_PYTHON python3 PATHS /usr/bin NO_DEFAULT_PATH)
find_program(SECONDTURN_PYTHON python3)
file(GLOB web_tests CONFIGURE_DEPENDS web/test_*.py)
foreach(file IN LISTS web_tests)
    get_filename_component(module ${file} NAME_WE)
    string(REPLACE "test_" "web_" name ${module})
    add_test(NAME ${name} COMMAND ${SECONDTURN_PYTHON} -B -m unittest -v ${module} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/web)
    set_tests_properties(${name} PROPERTIES TIMEOUT 1200
        ENVIRONMENT "SECONDTURN_BUILD=${PROJECT_BINARY_DIR};PYTHONPATH=${PROJECT_SOURCE_DIR}/tools/web")
endforeach()
