# Each layer is a target, and names the layers that it may use.

if(NOT BUCKSHOT_CLIENT)
    return()
endif()

# Sound.

# Stored settings and devices.

# Drawing.

# Screens and the program.
