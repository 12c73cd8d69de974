#include <string>
#include <vector>

/// Inserts default flags before those on the command line, which override them. Without the defaults,
/// libFuzzer would spend minutes on inputs too short for more than a step or two.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static std::vector<std::string> flags{"-len_control=0", "-max_len=1300", "-timeout=20", "-print_funcs=0"};
    static std::vector<char*> arguments(*argv, *argv + *argc + 1);
    for (std::string& flag : flags) {
        arguments.insert(arguments.begin() + 1, flag.data());
        ++*argc;
    }
    *argv = arguments.data();
    return 0;
}
