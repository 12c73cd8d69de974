# `cmake --install`, and `cpack` for Debian packages of the game and of the server.

include(GNUInstallDirs)

# Debian wants a changelog in every package. The history itself is in git.
string(TIMESTAMP build_date "%a, %d %b %Y %H:%M:%S +0000" UTC)
set(maintainer "Spider Buckshot maintainers")

function(install_manual package component)
    set(destination "${CMAKE_INSTALL_DATADIR}/doc/${package}")
    set(changelog "${CMAKE_CURRENT_BINARY_DIR}/${package}/changelog")
    configure_file(debian/changelog.in "${changelog}" @ONLY)
    file(ARCHIVE_CREATE OUTPUT "${changelog}.gz" PATHS "${changelog}" FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
    install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs/" DESTINATION "${destination}" COMPONENT ${component})
    install(FILES debian/copyright "${changelog}.gz" DESTINATION "${destination}" COMPONENT ${component})
endfunction()

# Each package has its own copy of the browser game, if `./run web` has built it.
function(install_site package component)
    install(DIRECTORY "${PROJECT_BINARY_DIR}/web/site/" DESTINATION "${CMAKE_INSTALL_DATADIR}/${package}/web"
        COMPONENT ${component} OPTIONAL)
endfunction()

install(TARGETS spider-buckshot-server spider-buckshot-bot COMPONENT headless)
install(FILES spider-buckshot-server.service DESTINATION lib/systemd/system COMPONENT headless)
install(FILES server.toml DESTINATION "${CMAKE_INSTALL_DATADIR}/spider-buckshot-server" COMPONENT headless)
# Only the package writes to /etc, since only dpkg keeps a host's edits over an upgrade.
install(FILES server.toml DESTINATION /etc/spider-buckshot COMPONENT config EXCLUDE_FROM_ALL)
install_manual(spider-buckshot-server headless)
install_site(spider-buckshot-server headless)

if(BUCKSHOT_CLIENT)
    include(icon.cmake)
    set(icon "${CMAKE_CURRENT_BINARY_DIR}/spider-buckshot.svg")
    xpm_to_svg("${PROJECT_SOURCE_DIR}/assets/sprites/icon.xpm" "${icon}")
    install(TARGETS spider-buckshot COMPONENT game)
    # Debian expects a package in the games section to have a program in /usr/games.
    set(link "${CMAKE_CURRENT_BINARY_DIR}/games/spider-buckshot")
    file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/games")
    file(CREATE_LINK "../${CMAKE_INSTALL_BINDIR}/spider-buckshot" "${link}" SYMBOLIC)
    install(FILES "${link}" DESTINATION games COMPONENT game)
    install(FILES spider-buckshot.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications" COMPONENT game)
    install(FILES "${icon}" DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps" COMPONENT game)
    install_manual(spider-buckshot game)
    install_site(spider-buckshot game)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "${maintainer}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "8-bit forest survival shooter for one to sixteen players")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_GAME_PACKAGE_NAME spider-buckshot)
set(CPACK_DEBIAN_GAME_PACKAGE_SECTION games)
set(CPACK_DEBIAN_GAME_PACKAGE_RECOMMENDS fonts-unifont)
set(CPACK_DEBIAN_GAME_DESCRIPTION "A two-shell shotgun against a forest of spiders, alone or in co-op.")

set(CPACK_COMPONENT_HEADLESS_GROUP server)
set(CPACK_COMPONENT_CONFIG_GROUP server)
set(CPACK_DEBIAN_SERVER_PACKAGE_NAME spider-buckshot-server)
set(CPACK_DEBIAN_SERVER_PACKAGE_SECTION net)
set(CPACK_DEBIAN_SERVER_DESCRIPTION "The dedicated server and its bots. The service is off until you enable it.")
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA conffiles postinst prerm postrm)
list(TRANSFORM CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/debian/")

include(CPack)
