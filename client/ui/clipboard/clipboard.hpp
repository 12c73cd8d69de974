#pragma once

#include <functional>
#include <optional>
#include <string>

namespace buckshot::ui {

/// The clipboard's text, without the line break or spaces that copying often adds. It is always empty in a
/// web page, which may not look unless the player asks it to.
std::string clipboard_text();
/// Returns whether it worked.
bool set_clipboard_text(const std::string& text);

/// Returns nothing until the text has come, which in a web page may wait for the player's consent.
using ClipboardRequest = std::function<std::optional<std::string>()>;
/// For a button that pastes. If the page has to ask the player to paste by hand, it says `prompt`.
ClipboardRequest request_clipboard_text(const std::string& prompt);

} // namespace buckshot::ui
