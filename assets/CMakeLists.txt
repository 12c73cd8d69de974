if(BUCKSHOT_CLIENT)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS sprites/* font/* sounds/* music/* text/*)
    set(table "${CMAKE_CURRENT_BINARY_DIR}/asset_table.cpp")
    add_custom_command(
        OUTPUT "${table}"
        COMMAND "${CMAKE_COMMAND}" "-DFILES=${files}" "-DOUTPUT=${table}" -P "${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake"
        DEPENDS ${files} embed.cmake
        VERBATIM)
    add_library(buckshot_assets STATIC "${table}")
    target_include_directories(buckshot_assets PUBLIC "${PROJECT_SOURCE_DIR}")
endif()
