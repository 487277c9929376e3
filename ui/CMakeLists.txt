add_library(secondturn_ui STATIC)
secondturn_sources(secondturn_ui PRECOMPILE
    <QAction> <QApplication> <QBoxLayout> <QDialog> <QKeyEvent> <QLabel> <QPainter> <QPlainTextEdit>
    <QPushButton> <QScrollArea> <QTimer>)
secondturn_resources(secondturn_ui theme.qss icons/*)
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(secondturn_ui manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
    FILES ${manual} ${PROJECT_SOURCE_DIR}/CONTRIBUTING.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${PROJECT_SOURCE_DIR}/LICENSE)
target_link_libraries(secondturn_ui
    PUBLIC secondturn_server Qt6::Widgets
    PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::Svg)
