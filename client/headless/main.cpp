#include "client/headless/swarm.hpp"
#include "common/program/program.hpp"

int main(int argc, char** argv) {
    return buckshot::run_program(buckshot::headless::program_name, argc, argv, buckshot::headless::run);
}
