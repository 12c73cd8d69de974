#include "client/ui/clipboard/clipboard.hpp"

#include "common/base/utf8.hpp"

#include <SDL.h>

#include <memory>

namespace buckshot::ui {

std::string clipboard_text() {
    const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), &SDL_free);
    return text ? std::string(trim(text.get())) : "";
}

bool set_clipboard_text(const std::string& text) {
    return SDL_SetClipboardText(text.c_str()) == 0;
}

ClipboardRequest request_clipboard_text(const std::string& /*prompt*/) {
    return [text = clipboard_text()] { return std::optional(text); };
}

} // namespace buckshot::ui
