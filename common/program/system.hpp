#pragma once

#include <optional>
#include <string>

namespace buckshot {

/// Makes the standard streams harmless: a closed one cannot be mistaken for the next socket to be
/// opened, and neither a broken pipe nor a read from the background stops the program.
void prepare_standard_streams();

/// Whatever has arrived on stdin, without waiting. Nothing at all once it has ended.
std::optional<std::string> read_standard_input();

} // namespace buckshot
