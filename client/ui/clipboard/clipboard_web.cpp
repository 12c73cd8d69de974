#include "client/ui/clipboard/clipboard.hpp"
#include "common/platform/shell_web.hpp"

namespace buckshot::ui {

std::string clipboard_text() {
    return {};
}

bool set_clipboard_text(const std::string& text) {
    page_shell().call<void>("copy", text);
    return true;
}

ClipboardRequest request_clipboard_text(const std::string& prompt) {
    return [request = page_shell().call<emscripten::val>("requestClipboard", prompt)] {
        const emscripten::val text = request["result"];
        return text.isString() ? std::optional(text.as<std::string>()) : std::nullopt;
    };
}

} // namespace buckshot::ui
