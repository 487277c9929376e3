add_library(secondturn_app STATIC console.cpp handover.cpp launch.cpp)
secondturn_sources(secondturn_app FOLDERS commands PRECOMPILE <QCommandLineParser> <QTextStream>)
target_compile_definitions(secondturn_app PRIVATE SECONDTURN_VERSION="${PROJECT_VERSION}")
target_link_libraries(secondturn_app PUBLIC secondturn_server)
set_target_properties(secondturn_app PROPERTIES AUTOMOC OFF)

# Two programs, so that the commands start where there are no display libraries.
add_executable(secondturn main.cpp)
add_executable(secondturn-window window/main.cpp window/report.cpp)
target_link_libraries(secondturn-window PRIVATE secondturn_ui)
add_dependencies(secondturn secondturn-window)

foreach(program secondturn secondturn-window)
    target_link_libraries(${program} PRIVATE secondturn_app ${allocator})
    secondturn_warnings(${program})
    set_target_properties(${program} PROPERTIES AUTOMOC OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()
