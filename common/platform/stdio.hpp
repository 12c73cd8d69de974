#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace buckshot {

/// Reopens any closed standard stream on /dev/null, so that a socket cannot take its descriptor. Also
/// ignores SIGPIPE and SIGTTIN, so that a broken pipe or a background read does not stop the program.
void prepare_standard_streams();

/// Calls `handler` when the terminal closes, unless SIGHUP is already ignored, as under nohup.
void on_hang_up(void (*handler)(int));

/// Reads what is available on stdin without blocking, which may be "". Returns nullopt at end of input.
std::optional<std::string> read_standard_input();

/// Whether stdout is a terminal that understands colours, and not a file or a pipe.
bool standard_output_is_terminal();

/// Writes as much as stdout accepts without blocking, and returns the number of bytes. If stdout is broken,
/// the text is discarded and counts as written.
std::size_t write_standard_output(std::string_view text);

} // namespace buckshot
