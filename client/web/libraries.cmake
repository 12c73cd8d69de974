# The libraries of the browser build, under the names that the native build finds them by. build-site has unpacked
# their source. Their own configure scripts take minutes under Emscripten, and there is nothing for them to find out.

enable_language(C)
set(CMAKE_C_COMPILER_LAUNCHER ${CMAKE_CXX_COMPILER_LAUNCHER})
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
add_compile_options(-fwasm-exceptions -msimd128)
add_link_options(-fwasm-exceptions -Wno-version-check -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sENVIRONMENT=web -sMODULARIZE -sEXPORT_ES6)

# library_from_source(NAME FOLDER pattern SOURCES pattern... INCLUDES folder... DEFINES name...)
function(library_from_source name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" FOLDER "SOURCES;INCLUDES;DEFINES")
    file(GLOB folder "${PROJECT_BINARY_DIR}/sources/${arg_FOLDER}")
    list(FILTER folder EXCLUDE REGEX "\\.(dsc|gz|xz|asc)$")
    if(NOT IS_DIRECTORY "${folder}")
        message(FATAL_ERROR "expected one folder ${PROJECT_BINARY_DIR}/sources/${arg_FOLDER}")
    endif()
    list(TRANSFORM arg_SOURCES PREPEND "${folder}/")
    list(TRANSFORM arg_INCLUDES PREPEND "${folder}/")
    file(GLOB sources ${arg_SOURCES})
    add_library(${name} STATIC ${sources})
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
    target_include_directories(${name} SYSTEM PUBLIC ${arg_INCLUDES})
    target_compile_definitions(${name} PRIVATE ${arg_DEFINES})
    target_compile_options(${name} PRIVATE -w)
    set(${name}_folder "${folder}" PARENT_SCOPE)
endfunction()

# The page draws with SDL's software renderer, so there is no OpenGL.
set(sdl_folders . atomic audio audio/emscripten audio/disk audio/dummy cpuinfo events file filesystem/emscripten haptic
    hidapi joystick joystick/emscripten libm loadso/dlopen power power/emscripten render render/software sensor
    sensor/dummy stdlib thread thread/generic timer timer/unix video video/emscripten video/yuv2rgb)
list(TRANSFORM sdl_folders REPLACE ".+" "src/\\0/*.c")
library_from_source(sdl2 FOLDER "libsdl2-2*" SOURCES ${sdl_folders} INCLUDES include)
file(READ "${sdl2_folder}/include/SDL_config_emscripten.h" sdl_config)
string(REGEX REPLACE "#define SDL_VIDEO_(RENDER_OGL|OPENGL)[^\n]*" "" sdl_config "${sdl_config}")
file(CONFIGURE OUTPUT "${sdl2_folder}/include/SDL_config.h" CONTENT "${sdl_config}" @ONLY)

library_from_source(sdl2_image FOLDER "libsdl2-image-*" SOURCES IMG*.c src/IMG*.c INCLUDES . include DEFINES LOAD_XPM)
library_from_source(sdl2_mixer FOLDER "libsdl2-mixer-*" SOURCES src/*.c src/codecs/load_*.c INCLUDES include src src/codecs)
target_link_libraries(sdl2_image PUBLIC sdl2)
target_link_libraries(sdl2_mixer PUBLIC sdl2 sdl2_image)
add_library(PkgConfig::sdl ALIAS sdl2_mixer)

set(sodium_sources crypto_aead/chacha20poly1305/*.c crypto_aead/chacha20poly1305/sodium/*.c crypto_core/ed25519/ref10/*.c
    crypto_generichash/*.c crypto_generichash/blake2b/ref/*.c crypto_hash/sha512/cp/*.c crypto_kdf/*.c
    crypto_kdf/blake2b/*.c crypto_kx/*.c crypto_onetimeauth/poly1305/*.c crypto_onetimeauth/poly1305/donna/*.c
    crypto_pwhash/*.c crypto_pwhash/argon2/*.c crypto_scalarmult/*.c crypto_scalarmult/curve25519/*.c
    crypto_scalarmult/curve25519/ref10/*.c crypto_sign/*.c crypto_sign/ed25519/*.c crypto_sign/ed25519/ref10/*.c
    crypto_stream/chacha20/*.c crypto_stream/chacha20/ref/*.c crypto_stream/salsa20/*.c crypto_stream/salsa20/ref/*.c
    crypto_core/salsa/ref/*.c crypto_verify/*.c crypto_verify/sodium/*.c randombytes/*.c sodium/*.c)
list(TRANSFORM sodium_sources PREPEND src/libsodium/)
library_from_source(sodium FOLDER "libsodium-*" SOURCES ${sodium_sources}
    INCLUDES src/libsodium/include src/libsodium/include/sodium DEFINES CONFIGURED=1 NATIVE_LITTLE_ENDIAN)
configure_file("${sodium_folder}/builds/msvc/version.h" "${sodium_folder}/src/libsodium/include/sodium/version.h" COPYONLY)
add_library(PkgConfig::sodium ALIAS sodium)

library_from_source(utf8proc FOLDER "utf8proc-*" SOURCES utf8proc.c INCLUDES .)
add_library(PkgConfig::utf8proc ALIAS utf8proc)

library_from_source(qrcodegen FOLDER qrcodegen SOURCES cpp/qrcodegen.cpp INCLUDES cpp)
add_library(PkgConfig::qrcodegen ALIAS qrcodegen)

# The rest are only headers. They are linked into a folder of their own, since the system's also holds its C library's.
add_library(system_headers INTERFACE)
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/include")
foreach(name cereal CLI fmt nlohmann toml++)
    file(CREATE_LINK "/usr/include/${name}" "${PROJECT_BINARY_DIR}/include/${name}" SYMBOLIC)
endforeach()
target_include_directories(system_headers SYSTEM INTERFACE "${PROJECT_BINARY_DIR}/include")
target_compile_definitions(system_headers INTERFACE FMT_HEADER_ONLY)
foreach(name cereal::cereal CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus Threads::Threads)
    add_library(${name} ALIAS system_headers)
endforeach()
