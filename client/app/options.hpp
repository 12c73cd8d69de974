#pragma once

#include "client/session/client_options.hpp"

#include <span>

namespace buckshot::app {

inline constexpr std::string_view program_name = "spider-buckshot";

/// Returns nothing after printing --help or --version. Throws a UsageError for bad arguments.
std::optional<ClientOptions> parse_options(std::span<const std::string> arguments);

/// Where a web page keeps its data directory. Its script copies that to and from the browser's storage.
inline constexpr std::string_view page_data_directory = "/data";

/// What stands in for the command line in a web page.
struct PageAddress {
    std::vector<std::pair<std::string, std::string>> parameters; ///< Of the query, decoded.
    std::string fragment;                                        ///< May hold an invite.
    std::string stun_servers; ///< As for --stun, from the site's own markup. Empty for the default.
};

/// Each parameter is a flag. One that is no flag is ignored, as chats and mail add their own to links. Throws
/// a UsageError for a bad value, and for a flag that names a file or an address, which a link must not
/// choose.
ClientOptions parse_page_options(const PageAddress& address, const std::optional<PageServer>& server);

} // namespace buckshot::app
