#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

namespace buckshot::ui {

enum class EditKey : std::uint8_t { backspace, erase, left, right, home, end, clear };

/// One edit: typed or pasted text to insert, or an editing key.
using Edit = std::variant<std::string, EditKey>;

/// One line of printable text with a caret. Its limit and its positions count characters, not bytes.
class LineEditor {
public:
    LineEditor(std::string_view text, std::size_t max_characters);

    /// Selects the whole text. Typing or erasing then replaces it, and moving the caret keeps it.
    void select_all();
    /// Returns false if inserted text was cut short by the limit.
    bool apply(const Edit& edit);

    [[nodiscard]] std::string text() const;
    [[nodiscard]] const std::u32string& characters() const { return characters_; }
    [[nodiscard]] bool selected() const { return selected_; }
    [[nodiscard]] std::size_t caret() const { return caret_; }
    [[nodiscard]] std::size_t limit() const { return limit_; }

private:
    bool insert(std::string_view text);
    void press(EditKey key);

    std::u32string characters_;
    std::size_t caret_ = 0;
    std::size_t limit_;
    bool selected_ = false;
};

} // namespace buckshot::ui
