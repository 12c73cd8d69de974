# The browser game: the WebAssembly module, and the static site around it.

buckshot_library(buckshot_page FOLDERS bridge USES buckshot_app)
buckshot_program(game main.cpp buckshot_page)
# SDL does not declare what its own JavaScript needs of Emscripten's. The list is in a file, since its dollar
# signs would not get through both the build tool and the shell.
set(sdl_needs "${CMAKE_CURRENT_BINARY_DIR}/sdl_needs.txt")
file(CONFIGURE OUTPUT "${sdl_needs}" CONTENT "$autoResumeAudioContext\n$dynCall\n$stringToUTF8\n$UTF8ToString\n")
target_link_options(game PRIVATE -lembind --no-entry -sDYNAMIC_EXECUTION=0 -sINITIAL_MEMORY=48MB
    "-sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=@${sdl_needs}"
    -sEXPORTED_RUNTIME_METHODS=createContext,FS -sEXPORTED_FUNCTIONS=_malloc,_free)

# Never built. It lists the sources that the native build lacks, with the flags that em++ would add, for clang-tidy.
file(GLOB_RECURSE browser_only CONFIGURE_DEPENDS bridge/*.cpp "${PROJECT_SOURCE_DIR}/common/*_web.cpp"
    "${PROJECT_SOURCE_DIR}/client/app/*_web.cpp" "${PROJECT_SOURCE_DIR}/client/ui/*_web.cpp"
    "${PROJECT_SOURCE_DIR}/client/gfx/*_web.cpp")
add_library(browser_only OBJECT EXCLUDE_FROM_ALL main.cpp ${browser_only})
target_link_libraries(browser_only PRIVATE buckshot_app)
target_compile_options(browser_only PRIVATE --target=wasm32-unknown-emscripten "--sysroot=${EMSCRIPTEN_SYSROOT}"
    "-isystem${EMSCRIPTEN_SYSROOT}/include/c++/v1" "-isystem${EMSCRIPTEN_SYSROOT}/include/compat")

add_executable(golden EXCLUDE_FROM_ALL "${PROJECT_SOURCE_DIR}/tests/golden/print_golden.cpp")
target_link_libraries(golden PRIVATE buckshot_sim buckshot_protocol)

# The site passes on the notices of the libraries that are compiled into it.
file(GLOB licences "${PROJECT_BINARY_DIR}/sources/*/LICENSE*" "${PROJECT_BINARY_DIR}/sources/qrcodegen/Readme.markdown"
    "${EMSCRIPTEN_ROOT_PATH}/LICENSE" page/node_modules/fflate/LICENSE)
foreach(package libcereal-dev libcli11-dev libfmt-dev nlohmann-json3-dev libtomlplusplus-dev)
    file(GLOB copyright "/usr/share/doc/${package}/copyright")
    list(APPEND licences ${copyright})
endforeach()

set(page "${CMAKE_CURRENT_SOURCE_DIR}/page")
file(GLOB page_sources CONFIGURE_DEPENDS page/src/* page/workers/* page/static/* page/build.js)
add_custom_command(
    OUTPUT "${PROJECT_BINARY_DIR}/site/index.html"
    COMMAND node build.js "$<TARGET_FILE_DIR:game>" "${PROJECT_BINARY_DIR}/site" ${licences}
    DEPENDS game ${page_sources} page/package-lock.json
    WORKING_DIRECTORY "${page}")
add_custom_target(site DEPENDS "${PROJECT_BINARY_DIR}/site/index.html")
