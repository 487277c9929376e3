add_library(secondturn_server STATIC)
secondturn_sources(secondturn_server PRECOMPILE <nlohmann/json.hpp>)
secondturn_resources(secondturn_server web/*.html web/*.css web/*.js web/*.svg)
# Asio's coroutines aren't used, and Boost 1.74's don't compile with every compiler.
target_compile_definitions(secondturn_server PRIVATE BOOST_ASIO_DISABLE_CO_AWAIT BOOST_BEAST_USE_STD_STRING_VIEW)
target_link_libraries(secondturn_server PUBLIC secondturn_storage PRIVATE Qt6::Network OpenSSL::SSL)
