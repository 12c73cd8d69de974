#include "client/app/app.hpp"
#include "common/cli/main_wrapper.hpp"

#include <SDL_main.h>

int main(int argc, char** argv) {
    using namespace buckshot;
    return run_program(app::program_name, argc, argv, [](std::span<const std::string> arguments) {
        if (const std::optional<app::ClientOptions> options = app::parse_options(arguments)) {
            app::run(*options);
        }
    });
}
