#pragma once

#include "client/ui/widgets.hpp"

#include <functional>

namespace buckshot::app {

/// One row of the Options screen. It refers to its value, which must outlive it.
struct OptionRow {
    std::string_view id; ///< Of its widget.
    std::string help;    ///< Shown while it has the focus.
    std::function<void(ui::Gui&)> show;
};

OptionRow toggle_option(ui::Label label, std::string help, bool& on);
OptionRow slider_option(ui::Label label, std::string help, int& percent);
/// `pick` is called with the index of a title when the player chooses it.
OptionRow choice_option(ui::Label label, std::string help, std::vector<std::string> titles,
                        std::size_t chosen, std::function<void(std::size_t)> pick);
/// A choice among the numbers in `offered`, which must be in order, and whatever `number` is now.
OptionRow number_option(ui::Label label, std::string help, std::vector<int> offered,
                        std::string (*title_of)(int), int& number);

/// `titles` has one for each value of the enumeration.
template <typename Enum>
OptionRow enum_option(ui::Label label, std::string help, std::vector<std::string> titles, Enum& value) {
    return choice_option(label, std::move(help), std::move(titles), static_cast<std::size_t>(value),
                         [&value](std::size_t index) { value = static_cast<Enum>(index); });
}

} // namespace buckshot::app
