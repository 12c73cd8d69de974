buckshot_library(buckshot_client_net FOLDERS net USES buckshot_protocol buckshot_cli)
buckshot_library(buckshot_embedded FOLDERS embedded USES buckshot_server buckshot_client_net)
buckshot_library(buckshot_headless FOLDERS headless USES buckshot_client_net buckshot_identity buckshot_udp)
buckshot_program(spider-buckshot-bot headless/main.cpp buckshot_headless)

if(NOT BUCKSHOT_CLIENT)
    return()
endif()

buckshot_library(buckshot_gfx FOLDERS assets gfx USES buckshot_game buckshot_assets PkgConfig::sdl)
buckshot_library(buckshot_render FOLDERS render USES buckshot_gfx)
buckshot_library(buckshot_audio FOLDERS audio USES buckshot_game buckshot_assets PkgConfig::sdl)
buckshot_library(buckshot_input FOLDERS input USES buckshot_game PkgConfig::sdl)
buckshot_library(buckshot_ui FOLDERS ui USES buckshot_gfx)
buckshot_library(buckshot_profile FOLDERS profile USES buckshot_input buckshot_storage buckshot_protocol)
buckshot_library(buckshot_app FOLDERS session screens app
    USES buckshot_render buckshot_ui buckshot_audio buckshot_profile buckshot_embedded buckshot_identity buckshot_web)
buckshot_program(spider-buckshot main.cpp buckshot_app)
