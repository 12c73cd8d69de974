#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace buckshot {

/// Makes the standard streams harmless: a closed one cannot be mistaken for the next socket to be
/// opened, and neither a broken pipe nor a read from the background stops the program.
void prepare_standard_streams();

/// Calls `handler` when the terminal closes, unless the program was told to outlive it, as by nohup.
void on_hang_up(void (*handler)(int));

/// Whatever has arrived on stdin, without waiting. Nothing at all once it has ended.
std::optional<std::string> read_standard_input();

/// Writes as much as stdout takes without waiting, and returns how much that was. A broken stdout
/// takes everything.
std::size_t write_standard_output(std::string_view text);

} // namespace buckshot
