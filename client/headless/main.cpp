#include "client/headless/bot_client.hpp"
#include "common/cli/main_wrapper.hpp"

int main(int argc, char** argv) {
    return buckshot::run_program(buckshot::headless::program_name, argc, argv, buckshot::headless::run);
}
