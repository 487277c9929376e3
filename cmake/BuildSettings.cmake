# Warnings and build speed, shared by every target.

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without this sloppiness ccache refuses every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
        ${CCACHE_PROGRAM})
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold SECONDTURN_HAS_MOLD)
if(SECONDTURN_HAS_MOLD)
    add_link_options(-fuse-ld=mold)
endif()

if(SECONDTURN_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

function(secondturn_warnings target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 /bigobj)
    else()
        # Designated initializers leave members at their defaults on purpose.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wno-missing-field-initializers)
        # GCC 12 takes the inline room of Boost's small vectors for all that they have.
        target_compile_options(${target} PRIVATE
            "$<$<CXX_COMPILER_ID:GNU>:-Wno-array-bounds;-Wno-stringop-overread;-Wno-stringop-overflow>"
            "$<$<CXX_COMPILER_ID:Clang>:-Wno-sign-conversion>")
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${SECONDTURN_WERROR})
endfunction()

# Builds a target from every source below the calling folder, or below the given FOLDERS of it.
function(secondturn_sources target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;PRECOMPILE")
    set(patterns *.cpp *.h)
    if(arg_FOLDERS)
        list(TRANSFORM arg_FOLDERS REPLACE "(.+)" "\\1/*.cpp;\\1/*.h" OUTPUT_VARIABLE patterns)
    endif()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    target_sources(${target} PRIVATE ${sources})
    # A folder compiles as one unit, as clang-tidy reads it: nearly all of the time goes into templates.
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${SECONDTURN_UNITY} UNITY_BUILD_MODE GROUP)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    target_precompile_headers(${target} PRIVATE
        <algorithm> <functional> <map> <memory> <optional> <set> <vector> <boost/container/flat_map.hpp> <boost/container/small_vector.hpp>
        <QCoreApplication> <QDateTime> <QHash> <QRegularExpression> <QStringList> <QUuid>
        ${arg_PRECOMPILE})
    secondturn_warnings(${target})
endfunction()

# Embeds files of resources/ at the same path under ":/".
function(secondturn_resources target)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/resources/ OUTPUT_VARIABLE patterns)
    file(GLOB files CONFIGURE_DEPENDS ${patterns})
    qt_add_resources(${target} ${target}_files PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files})
endfunction()
