buckshot_layer(buckshot_base base fmt::fmt)
buckshot_layer(buckshot_game game buckshot_base)
buckshot_layer(buckshot_store store buckshot_base tomlplusplus::tomlplusplus)
set_property(SOURCE base/version.cpp PROPERTY COMPILE_DEFINITIONS BUCKSHOT_VERSION="${PROJECT_VERSION}")
