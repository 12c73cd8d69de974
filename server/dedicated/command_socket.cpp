#include "server/dedicated/command_socket.hpp"

#include "common/base/error.hpp"
#include "common/cli/report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <map>

namespace buckshot::dedicated {
namespace {

constexpr std::string_view socket_prefix = "console-";
/// Room for the largest configuration file with every byte escaped.
constexpr std::size_t max_request_bytes = 8 * storage::max_file_bytes;
constexpr std::size_t max_answer_bytes = 8 * 1024 * 1024;

/// The server's address as it is in its socket's name. Both :: and 0.0.0.0 are written as 0.0.0.0.
std::string address_in_name(Ip bind, std::uint16_t port) {
    return to_string(SocketAddress{bind.is_unspecified() ? Ip::v4(0) : bind, port});
}

/// A connection to each running server, by its "ADDRESS:PORT". The sockets of dead ones are added to `dead`.
std::map<std::string, LocalStream> connect_to_servers(const std::filesystem::path& data_dir,
                                                      std::vector<std::filesystem::path>& dead) {
    std::map<std::string, LocalStream> servers;
    if (!std::filesystem::exists(data_dir)) {
        return servers;
    }
    for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(data_dir)) {
        std::string name = entry.path().stem().string();
        std::error_code vanished;
        if (!name.starts_with(socket_prefix) || entry.path().extension() != ".sock" ||
            !std::filesystem::is_socket(entry.symlink_status(vanished))) {
            continue;
        }
        name.erase(0, socket_prefix.size());
        std::ranges::replace(name, '-', ':');
        if (std::optional<LocalStream> stream = LocalStream::connect(entry.path())) {
            servers.emplace(name, std::move(*stream));
        } else {
            dead.push_back(entry.path());
        }
    }
    return servers;
}

LocalStream connect_to_chosen_server(const ServerOptions& options) {
    const std::string data_dir = options.data_directory().string();
    std::map<std::string, LocalStream> servers;
    try {
        std::vector<std::filesystem::path> dead;
        servers = connect_to_servers(data_dir, dead);
    } catch (const std::system_error& error) {
        throw RuntimeError(fmt::format("cannot reach a server on {}: {}", data_dir, error.code().message()));
    }
    if (servers.empty()) {
        throw RuntimeError("no server is running on " + data_dir);
    }
    std::vector<std::string> running;
    running.reserve(servers.size());
    for (const auto& [address, stream] : servers) {
        running.push_back(address);
    }
    if (options.given.contains("port") && options.listen.port != 0) {
        std::erase_if(servers, [port = fmt::format(":{}", options.listen.port)](const auto& server) {
            return !server.first.ends_with(port);
        });
    }
    if (servers.size() > 1 && options.given.contains("bind")) {
        std::string address = address_in_name(options.listen.bind, 0);
        address.pop_back();
        std::erase_if(servers, [&address](const auto& server) { return !server.first.starts_with(address); });
    }
    if (servers.size() != 1) {
        throw RuntimeError(
            fmt::format("choose a server with --port, and --bind if need be; running on {}: {}", data_dir,
                        fmt::join(running, ", ")));
    }
    return std::move(servers.begin()->second);
}

Reply run_request(const std::string& text, Console& console) {
    std::string line;
    std::optional<storage::ConfigFile> config;
    try {
        const auto request = nlohmann::json::parse(text);
        request.at("command").get_to(line);
        if (const auto sent = request.find("config"); sent != request.end()) {
            config = {sent->at("name").get<std::string>(), sent->at("text").get<std::string>()};
        }
    } catch (const nlohmann::json::exception&) {
        Reply reply;
        reply.fail("the request is not one that --command sends");
        return reply;
    }
    return console.run_sent(line, config);
}

} // namespace

CommandSocket::CommandSocket(const std::filesystem::path& data_dir, Ip bind, std::uint16_t port) {
    std::string address = address_in_name(bind, port);
    std::ranges::replace(address, ':', '-');
    const std::filesystem::path path = data_dir / fmt::format("{}{}.sock", socket_prefix, address);
    try {
        storage::create_private_directories(data_dir);
        // Servers in different network namespaces can have the same address.
        if (LocalStream::connect(path)) {
            throw std::system_error(std::make_error_code(std::errc::address_in_use));
        }
        listener_.emplace(path);
    } catch (const std::system_error& error) {
        throw RuntimeError(fmt::format("cannot open {}: {}", path.string(), error.code().message()));
    }
    try {
        std::vector<std::filesystem::path> dead;
        connect_to_servers(data_dir, dead);
        for (const std::filesystem::path& socket : dead) {
            std::filesystem::remove(socket);
        }
    } catch (const std::system_error&) {
        return; // Another user's socket is theirs to remove.
    }
}

void CommandSocket::update(Console& console, Instant now) {
    while (listener_ && callers_.size() < max_callers) {
        std::optional<LocalStream> stream = listener_->accept();
        if (!stream) {
            break;
        }
        callers_.push_back({std::move(*stream), now});
    }
    for (auto caller = callers_.begin(); caller != callers_.end();) {
        const bool done = serve(*caller, console) || now - caller->connected > caller_timeout;
        caller = done && !console.quit_asked() ? callers_.erase(caller) : std::next(caller);
    }
}

bool CommandSocket::serve(Caller& caller, Console& console) {
    if (!caller.reply && caller.stream.receive(caller.request, max_request_bytes)) {
        caller.reply = run_request(caller.request, console);
    }
    if (caller.reply && caller.reply->complete() && !caller.unsent) {
        caller.unsent =
            format_json_line({{"lines", caller.reply->take_lines()}, {"error", caller.reply->error()}});
    }
    if (caller.unsent) {
        caller.stream.send(*caller.unsent);
    }
    return caller.unsent && caller.unsent->empty();
}

CommandCall::CommandCall(const ServerOptions& options) : stream_(connect_to_chosen_server(options)) {
    JsonObject request{{"command", options.command}};
    if (const std::optional<storage::ConfigFile>& file = options.config_file) {
        request["config"] = {{"name", file->name}, {"text", file->text}};
    }
    unsent_ = format_json_line(request);
}

std::optional<CommandAnswer> CommandCall::poll(Duration timeout) {
    if (!unsent_.empty()) {
        stream_.wait(LocalStream::Until::writable, timeout);
        stream_.send(unsent_);
        if (unsent_.empty()) {
            stream_.finish_sending();
        }
        return std::nullopt;
    }
    stream_.wait(LocalStream::Until::readable, timeout);
    if (!stream_.receive(received_, max_answer_bytes)) {
        return std::nullopt;
    }
    try {
        const auto answer = nlohmann::json::parse(received_);
        return CommandAnswer{answer.at("lines").get<std::vector<std::string>>(),
                             answer.at("error").get<std::string>()};
    } catch (const nlohmann::json::exception&) {
        throw RuntimeError("the server closed the connection before it answered");
    }
}

} // namespace buckshot::dedicated
