#pragma once

#include "client/screens/options/option_rows.hpp"
#include "client/session/session_manager.hpp"

namespace buckshot::app {

// The rows on each page of the Options screen. They are good for one frame.

/// `name_draft` holds the player's name while it is being edited.
std::vector<OptionRow> general_options(profile::Settings& settings, SessionManager& sessions,
                                       std::string& name_draft);
std::vector<OptionRow> sight_options(profile::Settings& settings);
std::vector<OptionRow> hands_options(profile::Settings& settings);
/// `page` is null on the desktop. A web page has no say in the monitor or in vertical sync.
std::vector<OptionRow> display_options(profile::Profile& profile, const Page* page);

} // namespace buckshot::app
