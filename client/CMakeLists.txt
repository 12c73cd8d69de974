# Each layer is a target, and names the layers that it may use.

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
