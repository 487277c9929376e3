find_package(Qt6 REQUIRED COMPONENTS Test)

# One program holds every test class, which saves linking each. CTest runs them one to a process.
add_executable(secondturn_tests support/main.cpp)
secondturn_sources(secondturn_tests PRECOMPILE <QJsonArray> <QJsonDocument> <QJsonObject> <QTest> <QTemporaryDir>)
target_link_libraries(secondturn_tests PRIVATE secondturn_ui Qt6::Test Qt6::Network LibArchive::LibArchive)
target_compile_definitions(secondturn_tests PRIVATE
    SECONDTURN_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures"
    SECONDTURN_SCREEN="${CMAKE_CURRENT_SOURCE_DIR}/support/screen.json"
    SECONDTURN_PLUGINS="${PROJECT_BINARY_DIR}/plugins"
    SECONDTURN_PROGRAM="$<TARGET_FILE:secondturn>")
add_dependencies(secondturn_tests secondturn robot)

file(GLOB_RECURSE test_files CONFIGURE_DEPENDS tst_*.cpp)
foreach(file IN LISTS test_files)
    get_filename_component(name ${file} NAME_WE)
    string(REGEX REPLACE "^tst_" "" name ${name})
    add_test(NAME ${name} COMMAND secondturn_tests ${name})
    # Qt Test's own limit, five minutes a function, is too short under sanitizers on a slow machine.
    set_tests_properties(${name} PROPERTIES TIMEOUT 1200 ENVIRONMENT QTEST_FUNCTION_TIMEOUT=1200000)
endforeach()
