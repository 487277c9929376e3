# Sets `allocator` to jemalloc where it can be used. Importing and analysing spend a sixth of their time in the system's allocator.

find_library(SECONDTURN_ALLOCATOR jemalloc)
if(NOT SECONDTURN_ALLOCATOR OR SECONDTURN_SANITIZE OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()

# conda-forge's build replaces free() but not aligned_alloc(), and a program that pairs the two crashes.
execute_process(COMMAND ${CMAKE_NM} --dynamic --defined-only ${SECONDTURN_ALLOCATOR} OUTPUT_VARIABLE symbols ERROR_QUIET)
if(symbols MATCHES " aligned_alloc\n")
    set(allocator ${SECONDTURN_ALLOCATOR})
endif()
