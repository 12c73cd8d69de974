#include "client/screens/core/common_widgets.hpp"
#include "client/screens/options/options_screens.hpp"

#include <fmt/format.h>

namespace buckshot::app {
namespace {

using namespace ui;

std::string_view title_of(input::Action action) {
    return std::ranges::find(input::bindable_actions, action, &input::ActionDef::action)->title;
}

/// Whether Classic does without the action.
constexpr bool is_advanced(input::Action action) {
    return action >= input::Action::dodge && action <= input::Action::pass;
}

class BindingsScreen : public Screen {
public:
    BindingsScreen(ScreenStack& stack, profile::Profile& profile, input::Controls& controls,
                   const input::InputFrame& frame)
        : stack_(stack), profile_(profile), controls_(controls), frame_(frame) {}

    void show(Gui& gui) override {
        input::Bindings& bindings = profile_.settings().bindings;
        if (const std::optional<input::Capture>& capture = frame_.capture) {
            finish_rebinding(gui, bindings, *capture);
        }
        if (!rebinding_id_.empty()) {
            gui.ignore_input();
        }
        gui.begin_panel("KEYS AND BUTTONS", 440);
        const Rect heading = gui.row(Font::line_height);
        const std::array<std::string_view, input::slots.size()> titles{"KEY OR MOUSE", "OR", "GAMEPAD"};
        for (std::size_t i = 0; i < titles.size(); ++i) {
            gui.draw().text(cell(gui, heading, input::slots[i]), titles[i],
                            {.color = theme::dim, .align = Align::centre});
        }
        std::size_t rows = 0;
        for (const input::ActionDef& action : input::bindable_actions) {
            if (is_advanced(action.action) == campaign_page_) {
                action_row(gui, action);
                ++rows;
            }
        }
        // Pad both pages to the same height, so that the page button stays under the pointer.
        for (; rows < first_page_rows && !gui.is_compact(); ++rows) {
            gui.row();
        }
        gui.begin_footer();
        gui.draw().wrapped_text(gui.row(gui.is_narrow() ? 22 : Font::line_height + 2), message_,
                                {.color = theme::accent, .align = Align::centre});
        const Rect row = gui.row();
        if (button(gui, column(row, 0, 3), {"page", campaign_page_ ? "◀ EVERY MODE" : "CAMPAIGN, HORDE ▶"})) {
            campaign_page_ = !campaign_page_;
            state.scroller.scroll_to(0);
        }
        if (button(gui, column(row, 1, 3), {"restore_defaults", "RESTORE DEFAULTS"})) {
            bindings = {};
            message_ = "The defaults are back.";
        }
        if (back_button(gui, column(row, 2, 3))) {
            stack_.close();
        }
    }

private:
    static constexpr auto first_page_rows = static_cast<std::size_t>(std::ranges::count_if(
        input::bindable_actions, [](const input::ActionDef& row) { return !is_advanced(row.action); }));

    /// The action's name has the first column, or on a narrow screen a line of its own.
    static Rect cell(const Gui& gui, Rect row, input::BindingSlot slot) {
        const int first = gui.is_narrow() ? 0 : 1;
        return column(row, first + static_cast<int>(slot), first + 3);
    }

    void action_row(Gui& gui, const input::ActionDef& action) {
        const Rect title = gui.is_narrow() ? gui.row(Font::line_height + 2) : gui.row();
        const Rect row = gui.is_narrow() ? gui.row() : title;
        gui.draw().text(title, action.title);
        for (const input::BindingSlot slot : input::slots) {
            const std::string id = fmt::format("{}_{}", action.id, static_cast<int>(slot) + 1);
            const std::string label =
                controls_.label(profile_.settings().bindings.shown_at(action.action, slot));
            const bool rebinding = id == rebinding_id_;
            if (button(gui, cell(gui, row, slot), {id, rebinding ? "…" : label}, {.primary = rebinding})) {
                controls_.begin_capture(action.action, slot);
                rebinding_id_ = id;
                message_ = fmt::format(
                    "Press a {} for {}. Delete clears it.",
                    slot == input::BindingSlot::pad ? "gamepad button" : "key or mouse button", action.title);
            }
        }
    }

    void finish_rebinding(Gui& gui, input::Bindings& bindings, const input::Capture& capture) {
        rebinding_id_.clear();
        message_.clear();
        gui.ignore_input();
        gui.play(capture.control ? UiSound::confirm : UiSound::back);
        if (!capture.control) {
            return;
        }
        const std::optional<input::Action> other =
            bindings.bind(capture.action, capture.slot, *capture.control);
        if (other && other != capture.action) {
            message_ = fmt::format("Swapped with {}.", title_of(*other));
        } else if (input::is_card_action(capture.action) && capture.slot == input::BindingSlot::pad) {
            message_ = "With no button, a card borrows the D-pad.";
        } else if (capture.action == input::Action::pause) {
            message_ = "Esc and Start always pause too.";
        }
    }

    ScreenStack& stack_;
    profile::Profile& profile_;
    input::Controls& controls_;
    const input::InputFrame& frame_;
    std::string rebinding_id_; ///< The id of the button being rebound. Empty if there is none.
    std::string message_;
    bool campaign_page_ = false;
};

} // namespace

ScreenPtr bindings_screen(ScreenStack& stack, profile::Profile& profile, input::Controls& controls,
                          const input::InputFrame& frame) {
    return std::make_unique<BindingsScreen>(stack, profile, controls, frame);
}

} // namespace buckshot::app
