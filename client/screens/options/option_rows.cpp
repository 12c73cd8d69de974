#include "client/screens/options/option_rows.hpp"

namespace buckshot::app {

OptionRow toggle_option(ui::Label label, std::string help, bool& on) {
    return {label.id, std::move(help), [label, &on](ui::Gui& gui) { ui::toggle(gui, label, on); }};
}

OptionRow slider_option(ui::Label label, std::string help, int& percent) {
    return {label.id, std::move(help), [label, &percent](ui::Gui& gui) { ui::slider(gui, label, percent); }};
}

OptionRow choice_option(ui::Label label, std::string help, std::vector<std::string> titles,
                        std::size_t chosen, std::function<void(std::size_t)> pick) {
    return {label.id, std::move(help),
            [label, titles = std::move(titles), chosen, pick = std::move(pick)](ui::Gui& gui) {
                if (std::size_t index = chosen; ui::choice(gui, label, titles, index)) {
                    pick(index);
                }
            }};
}

OptionRow number_option(ui::Label label, std::string help, std::vector<int> offered,
                        std::string (*title_of)(int), int& number) {
    auto place = std::ranges::lower_bound(offered, number);
    if (place == offered.end() || *place != number) {
        place = offered.insert(place, number);
    }
    const auto chosen = static_cast<std::size_t>(place - offered.begin());
    std::vector<std::string> titles(offered.size());
    std::ranges::transform(offered, titles.begin(), title_of);
    return choice_option(
        label, std::move(help), std::move(titles), chosen,
        [offered = std::move(offered), &number](std::size_t index) { number = offered[index]; });
}

} // namespace buckshot::app
