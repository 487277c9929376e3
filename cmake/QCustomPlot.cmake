# Finds QCustomPlot for Qt 6. Few systems besides Debian have a CMake package of it, so it can be built from its source.

set(SECONDTURN_QCUSTOMPLOT_SOURCE "" CACHE PATH "A folder with qcustomplot.cpp and qcustomplot.h, of version 2.1.1")
if(NOT SECONDTURN_QCUSTOMPLOT_SOURCE)
    find_package(QCustomPlotQt6 REQUIRED)
    return()
endif()

add_library(qcustomplot STATIC ${SECONDTURN_QCUSTOMPLOT_SOURCE}/qcustomplot.cpp ${SECONDTURN_QCUSTOMPLOT_SOURCE}/qcustomplot.h)
target_include_directories(qcustomplot SYSTEM PUBLIC ${SECONDTURN_QCUSTOMPLOT_SOURCE})
target_link_libraries(qcustomplot PUBLIC Qt6::Widgets Qt6::PrintSupport)
target_compile_options(qcustomplot PRIVATE -w)
add_library(QCustomPlotQt6::QCustomPlotQt6 ALIAS qcustomplot)
