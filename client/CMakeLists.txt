# Each layer is a target, and names the layers that it may use.

if(NOT BUCKSHOT_CLIENT)
    return()
endif()

# Sound.
buckshot_layer(buckshot_audio audio buckshot_game buckshot_assets PkgConfig::sdl)

# Stored settings and devices.

# Drawing.
buckshot_layer(buckshot_render render buckshot_game buckshot_assets PkgConfig::sdl fmt::fmt)

# Screens and the program.
