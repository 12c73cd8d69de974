#include "client/assets/script.hpp"

#include "client/assets/assets.hpp"
#include "common/base/utf8.hpp"

#include <algorithm>

namespace buckshot {

std::vector<ScriptSection> read_script(std::string_view name) {
    constexpr std::string_view heading_mark = "# ";
    std::vector<ScriptSection> script;
    for (std::string_view rest = asset_text("text/" + std::string(name) + ".txt"); !rest.empty();) {
        const std::string_view line = take_until(rest, '\n');
        if (line.starts_with(heading_mark)) {
            script.push_back({.heading = line.substr(heading_mark.size())});
        } else if (!line.empty() && !script.empty()) {
            script.back().lines.push_back(line);
        }
    }
    return script;
}

std::vector<ScriptSection> read_ending(bool companion_dead) {
    std::vector<ScriptSection> ending = read_script("ending");
    const std::vector<ScriptSection> changes =
        companion_dead ? read_script("ending_without_companion") : std::vector<ScriptSection>{};
    for (const ScriptSection& change : changes) {
        std::ranges::replace(ending, change.heading, change, &ScriptSection::heading);
    }
    return ending;
}

std::vector<std::string_view> lines_under(const std::vector<ScriptSection>& script,
                                          std::string_view heading) {
    const auto found = std::ranges::find(script, heading, &ScriptSection::heading);
    return found == script.end() ? std::vector<std::string_view>{} : found->lines;
}

} // namespace buckshot
