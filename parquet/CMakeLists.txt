# Parquet is a plug-in, so that starting the program doesn't load Arrow.

set(plugin_dir ${PROJECT_BINARY_DIR}/lib/secondturn)
add_library(secondturn_parquet MODULE plugin.cpp reader.cpp writer.cpp)
set_target_properties(secondturn_parquet PROPERTIES
    AUTOMOC OFF UNITY_BUILD ON PREFIX "" OUTPUT_NAME parquet CXX_VISIBILITY_PRESET hidden
    LIBRARY_OUTPUT_DIRECTORY ${plugin_dir} BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH "$ORIGIN")
target_include_directories(secondturn_parquet PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(secondturn_parquet PRIVATE nlohmann_json::nlohmann_json)
secondturn_warnings(secondturn_parquet)
install(TARGETS secondturn_parquet LIBRARY DESTINATION lib/secondturn)

find_package(Parquet 24 QUIET)
if(Parquet_FOUND)
    target_link_libraries(secondturn_parquet PRIVATE Parquet::parquet_shared)
    return()
endif()

set(wheel_dir ${CMAKE_CURRENT_BINARY_DIR}/wheel)
set(arrow_version 2700)
if(NOT EXISTS ${wheel_dir}/${arrow_version}.unpacked)
    message(NOTICE "Fetching Apache Arrow, which this system doesn't have")
    find_program(SECONDTURN_PIP_PYTHON python3 HINTS /usr/bin REQUIRED)
    file(REMOVE_RECURSE ${wheel_dir})
    execute_process(COMMAND_ERROR_IS_FATAL ANY
        COMMAND ${SECONDTURN_PIP_PYTHON} -m pip download --quiet --no-deps --only-binary :all: --python-version 3.11
            --platform manylinux_2_28_${CMAKE_SYSTEM_PROCESSOR} --dest ${wheel_dir}
            --requirement ${CMAKE_CURRENT_SOURCE_DIR}/requirements.txt)
    file(GLOB wheel ${wheel_dir}/*.whl)
    file(ARCHIVE_EXTRACT INPUT ${wheel} DESTINATION ${wheel_dir}
        PATTERNS pyarrow/include pyarrow/libarrow.so.* pyarrow/libparquet.so.* *.dist-info/licenses)
    file(REMOVE ${wheel})
    file(TOUCH ${wheel_dir}/${arrow_version}.unpacked)
endif()

set(libraries ${wheel_dir}/pyarrow/libparquet.so.${arrow_version} ${wheel_dir}/pyarrow/libarrow.so.${arrow_version})
file(COPY ${libraries} DESTINATION ${plugin_dir})
target_include_directories(secondturn_parquet SYSTEM PRIVATE ${wheel_dir}/pyarrow/include)
target_link_libraries(secondturn_parquet PRIVATE ${libraries})
install(FILES ${libraries} DESTINATION lib/secondturn)
file(GLOB licences ${wheel_dir}/*.dist-info/licenses/*)
install(FILES ${licences} DESTINATION share/doc/secondturn/arrow)
