add_library(secondturn_storage STATIC)
secondturn_sources(secondturn_storage PRECOMPILE <QFile> <QFileInfo> <nlohmann/json.hpp>)
secondturn_resources(secondturn_storage schema/*.sql taxonomies/*.json questions/*.json formats/*.json providers/*.json strategies/*.json prompts/*.txt demo/*)

# Lists the readers in import/datasets/known, so that adding one takes only its own file.
file(GLOB known_formats CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/import/datasets/known import/datasets/known/*.cpp)
list(TRANSFORM known_formats REPLACE "(.*)\\.cpp" "KNOWN_FORMAT(\\1Format)\n")
string(JOIN "" known_formats ${known_formats})
file(CONFIGURE OUTPUT knownformats.inc CONTENT "${known_formats}")
target_include_directories(secondturn_storage PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(secondturn_storage
    PUBLIC secondturn_models
    PRIVATE cereal::cereal Qt6::Network plain::qt6keychain SQLite::SQLite3 LibArchive::LibArchive ZLIB::ZLIB plain::uchardet plain::xlsxwriter)
add_dependencies(secondturn_storage secondturn_parquet)
