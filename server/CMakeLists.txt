buckshot_layer(buckshot_sim sim buckshot_game)
buckshot_layer(buckshot_host host buckshot_sim buckshot_bot buckshot_net buckshot_store)
buckshot_layer(buckshot_dedicated dedicated buckshot_host buckshot_program spdlog::spdlog)
buckshot_program(spider-buckshot-server main.cpp buckshot_dedicated)
