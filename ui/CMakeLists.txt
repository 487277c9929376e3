add_library(secondturn_ui STATIC)
secondturn_sources(secondturn_ui PRECOMPILE
    <QAction> <QApplication> <QBoxLayout> <QDialog> <QKeyEvent> <QLabel> <QPainter> <QPlainTextEdit>
    <QPushButton> <QScrollArea> <QTimer>)
secondturn_resources(secondturn_ui theme.qss icons/*)
target_link_libraries(secondturn_ui
    PUBLIC secondturn_storage Qt6::Widgets
    PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::Svg qt6keychain plain::md4c)
