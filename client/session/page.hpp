#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace buckshot::app {

struct NamedFile {
    std::string name; ///< May have folders before it, with slashes.
    std::string contents;
};

/// What the player picked in a file dialog, with any zip file unpacked.
struct ChosenFiles {
    std::vector<NamedFile> files;
    std::string error; ///< Why they could not be read.
};

/// What a web page does for the screens. The desktop game has none.
class Page {
public:
    /// Returns nothing until the player has chosen.
    using FileChoice = std::function<std::optional<ChosenFiles>()>;

    Page() = default;
    Page(const Page&) = delete;
    Page& operator=(const Page&) = delete;
    virtual ~Page() = default;

    [[nodiscard]] virtual bool can_go_full_screen() const = 0;
    /// Whether the device has a share sheet, which passes text to another app.
    [[nodiscard]] virtual bool can_share() const = 0;
    virtual void share(const std::string& text) = 0;
    /// Leaves this page for the one at `url`.
    virtual void open_link(const std::string& url) = 0;
    /// Starts the game again, once the data directory has been stored whole. If it cannot be, the page undoes
    /// the changes since the last frame, and shows a warning instead.
    virtual void reload() = 0;

    /// Downloads the data directory as a zip file.
    virtual void export_files() = 0;
    virtual FileChoice choose_files() = 0;
};

} // namespace buckshot::app
