buckshot_library(buckshot_sim FOLDERS sim USES buckshot_game)
buckshot_library(buckshot_server FOLDERS match net invites saves app USES buckshot_sim buckshot_identity)

if(EMSCRIPTEN)
    return()
endif()

buckshot_library(buckshot_dedicated FOLDERS dedicated USES buckshot_server buckshot_cli buckshot_web)
buckshot_program(spider-buckshot-server main.cpp buckshot_dedicated)
