add_library(secondturn_storage STATIC)
secondturn_sources(secondturn_storage PRECOMPILE <QFile> <QFileInfo> <nlohmann/json.hpp>)
secondturn_resources(secondturn_storage schema/*.sql taxonomies/*.json demo/*)
target_link_libraries(secondturn_storage
    PUBLIC secondturn_models
    PRIVATE SQLiteCpp nlohmann_json::nlohmann_json plain::csv)
set_target_properties(secondturn_storage PROPERTIES AUTOMOC OFF)
