add_library(secondturn_models STATIC)
secondturn_sources(secondturn_models)
target_link_libraries(secondturn_models PUBLIC Qt6::Core Boost::headers Threads::Threads PRIVATE Qt6::Network Eigen3::Eigen)
set_target_properties(secondturn_models PROPERTIES AUTOMOC OFF)
