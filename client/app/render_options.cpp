#include "client/app/render_options.hpp"

#include "client/screens/core/sofa_widgets.hpp"

namespace buckshot::app {

render::RenderOptions render_options(const profile::Settings& settings, const input::Controls& controls,
                                     const input::InputFrames& frames, const SessionManager& sessions) {
    using input::Action;
    render::RenderOptions options{profile::fraction(settings.shake), profile::fraction(settings.flash),
                                  settings.camera_lead};
    options.on_range = sessions.on_range();
    options.high_contrast = settings.high_contrast;
    options.shopping = sessions.session()->shopping();
    for (const LocalIndex player : sessions.roster().players()) {
        render::DeviceOptions& device = options.devices[player];
        device.choke = frames[player].intent.choke;
        device.unplugged = lacks_pad(sessions, controls, player);
        if (controls.device(player) != input::InputDevice::touch) {
            device.keys = {controls.prompt(Action::dodge, player), controls.prompt(Action::ghost, player),
                           controls.prompt(Action::swap, player), controls.spread_prompt(player),
                           controls.prompt(Action::skill, player)};
        }
    }
    return options;
}

} // namespace buckshot::app
