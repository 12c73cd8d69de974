#include "client/ui/line_editor.hpp"

#include "common/base/utf8.hpp"

#include <algorithm>
#include <utility>

namespace buckshot::ui {

LineEditor::LineEditor(std::string_view text, std::size_t max_characters) : limit_(max_characters) {
    insert(text);
}

void LineEditor::select_all() {
    selected_ = !characters_.empty();
    caret_ = characters_.size();
}

bool LineEditor::apply(const Edit& edit) {
    if (const auto* text = std::get_if<std::string>(&edit)) {
        return insert(*text);
    }
    press(std::get<EditKey>(edit));
    return true;
}

std::string LineEditor::text() const {
    return encode_utf8(characters_);
}

bool LineEditor::insert(std::string_view text) {
    std::u32string added = decode_utf8(text);
    std::erase_if(added, [](char32_t character) { return !is_printable(character); });
    if (selected_ && !added.empty()) {
        press(EditKey::clear);
    }
    const std::size_t taken = std::min(added.size(), limit_ - characters_.size());
    characters_.insert(caret_, added, 0, taken);
    caret_ += taken;
    return taken == added.size();
}

void LineEditor::press(EditKey key) {
    if (std::exchange(selected_, false)) {
        if (key == EditKey::backspace || key == EditKey::erase) {
            key = EditKey::clear;
        } else if (key == EditKey::left) {
            key = EditKey::home;
        }
    }
    switch (key) {
    case EditKey::backspace:
        if (caret_ > 0) {
            characters_.erase(--caret_, 1);
        }
        break;
    case EditKey::erase: characters_.erase(caret_, 1); break;
    case EditKey::left: caret_ -= caret_ > 0 ? 1U : 0U; break;
    case EditKey::right: caret_ = std::min(caret_ + 1, characters_.size()); break;
    case EditKey::home: caret_ = 0; break;
    case EditKey::end: caret_ = characters_.size(); break;
    case EditKey::clear:
        characters_.clear();
        caret_ = 0;
        break;
    }
}

} // namespace buckshot::ui
