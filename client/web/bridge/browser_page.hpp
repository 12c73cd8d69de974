#pragma once

#include "client/session/page.hpp"
#include "common/platform/shell_web.hpp"

namespace buckshot::web {

/// Passes the screens' requests to the page's script.
class BrowserPage final : public app::Page {
public:
    [[nodiscard]] bool can_go_full_screen() const override {
        return page_shell()["canGoFullScreen"].as<bool>();
    }
    [[nodiscard]] bool can_share() const override { return page_shell()["canShare"].as<bool>(); }
    void share(const std::string& text) override { page_shell().call<void>("share", text); }
    void open_link(const std::string& url) override { page_shell().call<void>("openLink", url); }
    void reload() override { page_shell().call<void>("reload"); }
    void export_files() override { page_shell().call<void>("exportFiles"); }

    FileChoice choose_files() override {
        using emscripten::val;
        return [request = page_shell().call<val>("chooseFiles")]() -> std::optional<app::ChosenFiles> {
            const val result = request["result"];
            if (result.isUndefined()) {
                return std::nullopt;
            }
            app::ChosenFiles chosen{.error = result["error"].as<std::string>()};
            for (const val& file : emscripten::vecFromJSArray<val>(result["files"])) {
                chosen.files.push_back({file["name"].as<std::string>(), file["contents"].as<std::string>()});
            }
            return chosen;
        };
    }
};

} // namespace buckshot::web
