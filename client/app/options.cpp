#include "client/app/options.hpp"

#include "client/embedded/embedded_server.hpp"
#include "common/base/error.hpp"
#include "common/base/utf8.hpp"
#include "common/cli/flags.hpp"
#include "common/cli/main_wrapper.hpp"
#include "common/cli/report.hpp"
#include "common/storage/versioned_file.hpp"

#include <fmt/format.h>

namespace buckshot::app {
namespace {

constexpr gfx::Point largest_window{7680, 4320};

gfx::Point parse_size(std::string_view text) {
    const auto [long_side, short_side] = gfx::smallest_canvas;
    const std::size_t separator = std::min(text.find('x'), text.size());
    try {
        const auto width =
            static_cast<int>(parse_number(text.substr(0, separator), short_side, largest_window.x));
        return {width,
                static_cast<int>(parse_number(text.substr(std::min(separator + 1, text.size())),
                                              width < long_side ? long_side : short_side, largest_window.y))};
    } catch (const UsageError&) {
        throw UsageError(fmt::format("expected a size from {0}x{1} or {1}x{0} to {2}x{3}", long_side,
                                     short_side, largest_window.x, largest_window.y));
    }
}

Flags client_flags(ClientOptions& options, bool& resumes) {
    Flags flags{
        switch_flag("start", "Skip the title, and be ready in a lobby", options.start),
        switch_flag("host", "Host a co-op game", options.host),
        connect_flag("Join a co-op game", options.connect),
        switch_flag("spectate", "Join with no hunter, to watch", options.spectate),
        number_flag("local-players", "How many play at this machine (default: 1)", options.local_players, 1,
                    static_cast<int>(max_local_players)),
        text_flag("name", "NAME", "Play under this name, and leave the stored one as it is", options.name,
                  max_name_length),
        {"window", "WxH", "Open a window of this size instead of filling the screen",
         [&options](std::string_view text) { options.window = parse_size(text); }},
        path_flag("data-dir", "DIR", "Keep settings and high scores here", options.data_dir),
        switch_flag("autoplay", "Let the bot play", options.autoplay),
        seconds_flag("quit-after", "Quit after this long", options.quit_after_seconds),
        path_flag("screenshot", "FILE.png", "Save the last frame on exit", options.screenshot),
        path_flag("report", "FILE", "Write a JSON report on exit", options.report),
    };
    const Flags match = match_flags(options.match, options.listen, resumes);
    flags.insert(flags.end(), match.begin(), match.end());
    return recording(std::move(flags), options.given);
}

/// Checks the options against each other, and loads what they name.
void complete(ClientOptions& options, bool resumes) {
    if (options.host && options.connect) {
        throw UsageError("--host and --connect cannot be used together");
    }
    if (options.spectate && !options.connect) {
        throw UsageError("--spectate needs a game to join: give --connect too");
    }
    if (options.spectate && options.local_players > 1) {
        throw UsageError("--spectate and --local-players cannot be used together");
    }
    complete_match(options.match, options.given, resumes);
    if (options.data_dir.empty()) {
        options.data_dir = storage::default_data_directory();
    }
    if (resumes) {
        options.saved_run =
            load_run_to_continue(options.data_dir, options.host ? SaveKind::hosted : SaveKind::solo);
        print_warnings(program_name,
                       overruled_flags(options.match, options.given, options.saved_run->point()));
    }
    for (const std::filesystem::path& file : {options.screenshot, options.report}) {
        if (!file.empty()) {
            check_writable(file);
        }
    }
}

void set_page_parameter(const Flag& flag, const std::string& value) {
    constexpr auto desktop_only =
        std::to_array<std::string_view>({"connect", "data-dir", "screenshot", "report", "port", "bind",
                                         "stun", "internet", "web", "web-root", "trusted-proxy"});
    try {
        if (std::ranges::count(desktop_only, flag.name) > 0 && (flag.name != "stun" || value != "none")) {
            throw UsageError("a page takes no flag about files or addresses");
        }
        flag.set(flag.value_name.empty() && value.empty() ? "true" : value);
    } catch (const UsageError& error) {
        throw UsageError(fmt::format("?{}: {}", flag.name, error.what()));
    }
}

/// A link's invite, or else the server that gave out the page, unless the page is to play a game of its own.
std::optional<JoinTarget> page_join_target(const PageAddress& address,
                                           const std::optional<PageServer>& server, bool plays_own_game) {
    if (std::optional<WebRtcInvite> link = find_webrtc_invite(address.fragment)) {
        return std::move(*link);
    }
    if (std::optional<Invite> invite = find_invite(address.fragment)) {
        return std::move(*invite);
    }
    return server && !plays_own_game ? std::optional<JoinTarget>(server->address) : std::nullopt;
}

} // namespace

std::optional<ClientOptions> parse_options(std::span<const std::string> arguments) {
    ClientOptions options;
    bool resumes = false;
    if (!parse_flags(program_name, "An 8-bit survival shooter, alone or with friends.",
                     client_flags(options, resumes), arguments)) {
        return std::nullopt;
    }
    complete(options, resumes);
    return options;
}

ClientOptions parse_page_options(const PageAddress& address, const std::optional<PageServer>& server) {
    ClientOptions options{.data_dir = page_data_directory};
    if (!address.stun_servers.empty()) {
        stun_flag(options.listen.stun_servers).set(address.stun_servers);
    }
    bool resumes = false;
    const Flags flags = client_flags(options, resumes);
    for (const auto& [name, value] : address.parameters) {
        if (const auto flag = std::ranges::find(flags, name, &Flag::name); flag != flags.end()) {
            set_page_parameter(*flag, value);
        }
    }
    options.connect = page_join_target(address, server, options.host || resumes);
    complete(options, resumes);
    return options;
}

} // namespace buckshot::app
