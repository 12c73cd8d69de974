# Each layer is a target, and names the layers that it may use.

buckshot_layer(buckshot_link link buckshot_bot buckshot_net buckshot_program)
buckshot_layer(buckshot_embedded embedded buckshot_host)
buckshot_layer(buckshot_headless headless buckshot_link)
buckshot_program(spider-buckshot-bot headless/main.cpp buckshot_headless)

if(NOT BUCKSHOT_CLIENT)
    return()
endif()

# Sound.
buckshot_layer(buckshot_audio audio buckshot_game buckshot_assets PkgConfig::sdl)

# Stored settings and devices.
buckshot_layer(buckshot_input input buckshot_game PkgConfig::sdl)
buckshot_layer(buckshot_profile profile buckshot_input buckshot_store)

# Drawing.
buckshot_layer(buckshot_render render buckshot_game buckshot_assets PkgConfig::sdl fmt::fmt)

# Screens and the program.
buckshot_layer(buckshot_ui ui buckshot_render)
buckshot_layer(buckshot_app app buckshot_ui buckshot_audio buckshot_input buckshot_profile
    buckshot_link buckshot_embedded buckshot_net buckshot_program)
buckshot_program(spider-buckshot main.cpp buckshot_app)
