buckshot_library(buckshot_base FOLDERS base platform
    USES ${BUCKSHOT_FMT} PkgConfig::qrcodegen PkgConfig::utf8proc Threads::Threads)
buckshot_library(buckshot_storage FOLDERS storage USES buckshot_base ${BUCKSHOT_TOML})
buckshot_library(buckshot_game FOLDERS game bot USES buckshot_base)
buckshot_library(buckshot_net FOLDERS net EXCEPT "(enet|portmap|udp|web)" USES buckshot_base)
buckshot_library(buckshot_protocol FOLDERS protocol nat
    USES buckshot_game buckshot_net cereal::cereal PkgConfig::sodium)
buckshot_library(buckshot_identity FOLDERS identity USES buckshot_protocol buckshot_storage)
buckshot_library(buckshot_cli FOLDERS cli USES buckshot_game buckshot_net CLI11::CLI11 nlohmann_json::nlohmann_json)
set_property(SOURCE base/version.cpp PROPERTY COMPILE_DEFINITIONS BUCKSHOT_VERSION="${PROJECT_VERSION}")

if(NOT EMSCRIPTEN)
    buckshot_library(buckshot_udp FOLDERS net/enet net/portmap net/udp
        USES buckshot_net PkgConfig::enet PkgConfig::miniupnpc "${NATPMP_LIBRARY}")
    # The only library with Boost.Beast, which is slow to compile.
    buckshot_library(buckshot_web FOLDERS net/web
        USES buckshot_udp Boost::headers nlohmann_json::nlohmann_json ZLIB::ZLIB)
endif()
