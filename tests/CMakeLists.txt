find_package(GTest REQUIRED)
include(GoogleTest)

# Makes a test program of every source below FOLDER, linked with the libraries named after it.
function(buckshot_tests name folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE GTest::gtest_main ${ARGN})
    target_compile_definitions(${name} PRIVATE BUCKSHOT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    # Optimising assertions costs more than running them.
    target_compile_options(${name} PRIVATE -O0)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300)
endfunction()

# What the tests, benchmarks and fuzzers share.
file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(buckshot_support STATIC ${support})
target_link_libraries(buckshot_support PUBLIC buckshot_server buckshot_client_net buckshot_udp)

buckshot_tests(common_tests common buckshot_support)
buckshot_tests(client_net_tests client/net buckshot_support)
buckshot_tests(sim_tests server/sim buckshot_server)
target_sources(sim_tests PRIVATE common/allocations.cpp)

# The network and the server.
buckshot_tests(server_tests server/app buckshot_support)
buckshot_tests(dedicated_tests server/dedicated buckshot_support buckshot_dedicated)
buckshot_tests(thread_tests e2e/threads buckshot_embedded buckshot_web buckshot_client_net)
buckshot_tests(server_e2e_tests e2e/server buckshot_client_net buckshot_udp buckshot_server)
target_compile_definitions(server_e2e_tests PRIVATE
    BUCKSHOT_SERVER_PROGRAM="$<TARGET_FILE:spider-buckshot-server>"
    BUCKSHOT_BOT_PROGRAM="$<TARGET_FILE:spider-buckshot-bot>")
add_dependencies(server_e2e_tests spider-buckshot-server spider-buckshot-bot)

add_executable(buckshot_soak load/soak.cpp)
target_link_libraries(buckshot_soak PRIVATE buckshot_support)
set_target_properties(buckshot_soak PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
add_test(NAME Soak.MemoryStaysFlat COMMAND buckshot_soak 0.2)

add_executable(buckshot_terrain_balance load/terrain_balance.cpp)
target_link_libraries(buckshot_terrain_balance PRIVATE buckshot_server)
set_target_properties(buckshot_terrain_balance PROPERTIES
    EXCLUDE_FROM_ALL TRUE RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

add_executable(buckshot_web_load EXCLUDE_FROM_ALL load/web_load.cpp)
target_link_libraries(buckshot_web_load PRIVATE buckshot_support buckshot_web GTest::gtest)
set_target_properties(buckshot_web_load PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

add_executable(buckshot_golden golden/print_golden.cpp)
target_link_libraries(buckshot_golden PRIVATE buckshot_sim buckshot_protocol)
target_compile_options(buckshot_golden PRIVATE -O0)
set_target_properties(buckshot_golden PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
add_test(NAME Golden.RulesAndWireMatchTheProtocolVersion WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    COMMAND bash golden/golden.sh check $<TARGET_FILE:buckshot_golden> golden/golden.txt)

# The checks themselves can fail.
add_test(NAME Golden.ChangesNeedANewProtocolVersion
    COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/tools/golden_test.sh" "${CMAKE_CURRENT_SOURCE_DIR}/golden/golden.sh")
add_test(NAME Layers.EachKindOfViolationIsReported
    COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/tools/check_layers_test.sh" "${PROJECT_SOURCE_DIR}/.ci/check-layers")

# Without BUCKSHOT_FUZZ these are only listed, for clang-tidy.
add_custom_target(fuzzers)
add_library(fuzz_defaults OBJECT EXCLUDE_FROM_ALL fuzz/defaults.cpp)
foreach(name connection handshake messages client_world invite reply stun http webrtc)
    add_executable(fuzz_${name} EXCLUDE_FROM_ALL fuzz/${name}.cpp)
    target_link_libraries(fuzz_${name} PRIVATE fuzz_defaults buckshot_support -fsanitize=fuzzer)
    set_target_properties(fuzz_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    add_dependencies(fuzzers fuzz_${name})
endforeach()

if(BUCKSHOT_CLIENT)
    # Sound.
    buckshot_tests(audio_tests client/audio buckshot_audio)

    # Stored settings and devices.
    buckshot_tests(input_tests client/input buckshot_input)
    buckshot_tests(profile_tests client/profile buckshot_profile)
    set(package_test "${CMAKE_CURRENT_SOURCE_DIR}/packaging/package_test.sh" "${PROJECT_BINARY_DIR}")
    add_test(NAME Packaging.RunsFromAnyPrefix COMMAND ${package_test} prefix)
    find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
    if(DPKG_SHLIBDEPS AND NOT BUCKSHOT_SANITIZE)
        add_test(NAME Packaging.MakesBothDebs COMMAND ${package_test} debs)
    endif()

    # Drawing.
    buckshot_tests(render_tests client/render buckshot_render)
    add_executable(buckshot_vision_sheets EXCLUDE_FROM_ALL vision/vision_sheets.cpp e2e/client/client.cpp)
    target_link_libraries(buckshot_vision_sheets PRIVATE buckshot_app buckshot_support GTest::gtest)
    set_target_properties(buckshot_vision_sheets PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    add_executable(buckshot_build_sheets EXCLUDE_FROM_ALL vision/build_sheets.cpp)
    target_link_libraries(buckshot_build_sheets PRIVATE buckshot_render buckshot_support)
    target_compile_options(buckshot_build_sheets PRIVATE -O0)
    set_target_properties(buckshot_build_sheets PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

    # Screens and the program.
    buckshot_tests(ui_tests client/ui buckshot_ui)
    buckshot_tests(client_e2e_tests e2e/client buckshot_app buckshot_support)
    target_compile_definitions(client_e2e_tests PRIVATE BUCKSHOT_CLIENT_PROGRAM="$<TARGET_FILE:spider-buckshot>")
    add_dependencies(client_e2e_tests spider-buckshot)
endif()

if(BUCKSHOT_BENCH)
    find_package(benchmark REQUIRED)
    file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
    add_executable(buckshot_bench ${benchmarks})
    target_link_libraries(buckshot_bench PRIVATE benchmark::benchmark_main buckshot_support buckshot_render)
    set_target_properties(buckshot_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
endif()
