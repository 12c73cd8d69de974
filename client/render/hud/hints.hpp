#pragma once

#include "client/render/core/render_context.hpp"

namespace buckshot::render {

/// How long the banner for a lost life is shown.
inline constexpr RenderTime life_lost_time = 2500ms;

/// Names each key that a local player dodges with, once: "SHIFT or A".
std::string dodge_keys(const RenderContext& context);

/// Says how to dodge, and why.
std::string dodge_hint(const RenderContext& context);

/// The message for a cocooned player or, for the first few seconds, their teammates. Empty when playing alone
/// or once the run is over.
std::string cocoon_line(const View& view, const PlayerView& player);

/// The most important hint for `player`, if any: that they are out, that someone is cocooned and what they
/// can do about it, that the market is waiting for others or, just after they join a run, how to play and how
/// it is lost. It may have two lines.
std::string hint_text(const RenderContext& context, const PlayerView& player);

/// The local player whose hint is shown. On a shared screen it is one who can act on it: preferably alive and
/// not waiting for the others. Null for a spectator.
const PlayerView* hinted_player(const View& view);

} // namespace buckshot::render
