// Keyboard layouts, selected text and input methods.

#include "tests/e2e/client/coop_fixture.hpp"

namespace {

SDL_Rect& input_method_rect() {
    static SDL_Rect rect;
    return rect;
}

} // namespace

/// Takes the place of SDL's function in the tests, since SDL cannot be asked what it was given.
// NOLINTNEXTLINE(readability-identifier-naming): SDL names it.
void SDL_SetTextInputRect(const SDL_Rect* rect) {
    input_method_rect() = *rect;
}

namespace buckshot::app {
namespace {

struct Typing : CoOp {
    /// Presses the key at `position`, which the layout has made into `symbol`.
    void press_as(SDL_Scancode position, SDL_Keycode symbol) {
        client.hold(position, true, 0, symbol);
        client.hold(position, false, 0, symbol);
        client.wait(3 * client.frame_time);
    }

    void compose(std::string_view text) {
        SDL_Event event{.edit = {.type = SDL_TEXTEDITING}};
        text.copy(event.edit.text, sizeof event.edit.text - 1);
        SDL_PushEvent(&event);
        client.wait(3 * client.frame_time);
    }

    void edit_name() {
        client.choose("options");
        client.choose("name");
    }
};

TEST_F(Typing, EscIsTheKeyThatTheLayoutSays) {
    client.restart({"--start"});
    client.wait_for_play();
    press_as(SDL_SCANCODE_ESCAPE, SDLK_CAPSLOCK);
    EXPECT_FALSE(client.shows("PAUSED"));
    press_as(SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE);
    EXPECT_TRUE(client.shows("PAUSED"));
    press_as(SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE);
    EXPECT_TRUE(client.app->screens().playing());
}

TEST_F(Typing, TheEditingKeysAreThoseThatTheLayoutSays) {
    edit_name();
    for (const SDL_Keycode symbol :
         {SDLK_END, SDLK_BACKSPACE, SDLK_HOME, SDLK_DELETE, SDLK_RIGHT, SDLK_DELETE, SDLK_RETURN}) {
        press_as(SDL_SCANCODE_CAPSLOCK, symbol);
    }
    EXPECT_EQ(client.settings().name, "ute");
}

TEST_F(Typing, ReplacesANameThatWasClicked) {
    client.device = TestDevice::mouse;
    edit_name();
    client.type("Crit");
    client.press(SDL_SCANCODE_RETURN);
    EXPECT_EQ(client.settings().name, "Crit");
}

TEST_F(Typing, AddsToANameOnceTheCaretHasMoved) {
    edit_name();
    client.press(SDL_SCANCODE_LEFT);
    client.type("A ");
    client.press(SDL_SCANCODE_RETURN);
    EXPECT_EQ(client.settings().name, "A Hunter");
}

TEST_F(Typing, TheOnScreenKeyboardErasesOneLetterOfASelectedName) {
    client.plug_in_pad();
    edit_name();
    client.choose("erase");
    client.choose("done");
    EXPECT_EQ(client.settings().name, "Hunte");
}

TEST_F(Typing, AFieldShowsWhatIsBeingComposedAndKeepsOnlyWhatIsCommitted) {
    edit_name();
    client.type("A");
    compose("ni");
    EXPECT_TRUE(client.shows("Ani"));
    client.type("é");
    EXPECT_FALSE(client.shows("ni"));
    compose("hao");
    client.press(SDL_SCANCODE_RETURN);
    EXPECT_EQ(client.settings().name, "Aé");
    client.choose("name");
    EXPECT_FALSE(client.shows("hao"));
}

TEST_F(Typing, ChatShowsWhatIsBeingComposed) {
    join_a_run();
    client.press(SDL_SCANCODE_T);
    client.type("go ");
    compose("hidari");
    EXPECT_TRUE(client.shows("go hidari"));
    compose("");
    EXPECT_FALSE(client.shows("hidari"));
}

TEST_F(Typing, AnInputMethodIsToldWhereTheCaretIsInWindowUnits) {
    client.restart({"--window", "960x540"});
    input_method_rect() = {};
    edit_name();
    client.type("A");
    const SDL_Rect before = input_method_rect();
    const float scale = client.app->window().size().x / static_cast<float>(client.app->gui().bounds().w);
    const Vec2 middle = gfx::to_vec({before.x, before.y + before.h / 2}) / scale;
    EXPECT_TRUE(ui::widget_rect(client.app->gui(), "name")
                    .contains({static_cast<int>(middle.x), static_cast<int>(middle.y)}));
    client.type("nn");
    EXPECT_GT(input_method_rect().x, before.x);
}

} // namespace
} // namespace buckshot::app
