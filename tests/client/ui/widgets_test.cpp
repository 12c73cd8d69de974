#include "client/ui/text_field.hpp"
#include "client/ui/widgets.hpp"
#include "common/base/utf8.hpp"
#include "common/math/random.hpp"
#include "tests/client/ui/ui_fixture.hpp"

#include <gtest/gtest.h>

#include <set>
#include <utility>

namespace buckshot::ui {
namespace {

using enum UiCommand;

/// A panel with one of each widget.
struct Form : testing::Test {
    Form() {
        reader.set_sizes({640, 360}, {640, 360});
        frame();
        frame();
    }

    void frame(const std::vector<UiCommand>& commands = {}) {
        gui.begin(fixture.canvas.bounds(), reader.take({}, device, commands), screen_state);
        gui.begin_panel("FORM", 300);
        accepted += static_cast<int>(text_field(gui, {{"name", "NAME"}, 5}, name));
        text_field(gui, {.label = {"secret", "SECRET"}, .max_characters = 200, .masked = true}, secret);
        toggle(gui, {"switch", "SWITCH"}, on);
        slider(gui, {"level", "LEVEL"}, level);
        choice(gui, {"pick", "PICK"}, std::array<std::string, 3>{"A", "B", "C"}, chosen);
        if (const auto item = list(gui, items, 2, list_page)) {
            picked = item;
        }
        const Rect row = gui.row();
        presses += static_cast<int>(button(gui, column(row, 0, 2), {"go", "GO"}));
        backs += static_cast<int>(back_button(gui, column(row, 1, 2)));
        run_text_edit(gui);
        gui.end();
    }

    void press(std::initializer_list<UiCommand> commands) {
        for (const UiCommand command : commands) {
            frame({command});
            frame();
        }
    }

    void mouse(std::uint32_t type, Point at, std::uint32_t which = 0) {
        SDL_Event event{};
        if (type == SDL_MOUSEMOTION) {
            event.motion = {.type = type, .which = which, .x = at.x, .y = at.y};
        } else {
            event.button = {.type = type, .which = which, .button = SDL_BUTTON_LEFT, .x = at.x, .y = at.y};
        }
        reader.handle(event);
    }

    void settle() {
        for (int i = 0; i < 6; ++i) {
            frame();
        }
    }

    void click(Point at, std::uint32_t which = 0) {
        mouse(SDL_MOUSEBUTTONDOWN, at, which);
        mouse(SDL_MOUSEBUTTONUP, at, which);
        settle();
    }
    void click(std::string_view id) { click(widget_rect(gui, id).centre()); }

    void type(std::string_view text) {
        SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
        text.copy(event.text.text, sizeof event.text.text - 1);
        reader.handle(event);
        settle();
    }

    [[nodiscard]] bool shows(const std::string& text) const {
        return text_of(gui).find(text) != std::string::npos;
    }

    UiFixture fixture;
    UiAssets assets{fixture.canvas};
    Gui gui{assets};
    MenuReader reader;
    ScreenState screen_state;
    InputDevice device = InputDevice::keyboard;

    std::string name = "Jo";
    std::string secret;
    bool on = false;
    int level = 50;
    std::size_t chosen = 0;
    std::vector<ListItem> items{{"one", "one"}, {"two", "two"}, {"three", "three"}};
    std::size_t list_page = 0;
    std::optional<std::size_t> picked;
    int accepted = 0;
    int presses = 0;
    int backs = 0;
};

TEST_F(Form, FocusMovesDownThePanelAndWrapsRound) {
    std::vector<std::string> order;
    for (int i = 0; i < 10; ++i) {
        order.push_back(gui.focused());
        press({down});
    }
    EXPECT_EQ(order, (std::vector<std::string>{"name", "secret", "switch", "level", "pick", "one", "two",
                                               "page", "go", "name"}));
    press({up, up, right});
    EXPECT_EQ(gui.focused(), "back");
}

TEST_F(Form, AButtonFiresOncePerClickOrConfirm) {
    click("go");
    EXPECT_EQ(presses, 1);
    press({confirm, back});
    EXPECT_EQ(presses, 2);
    EXPECT_EQ(backs, 1);
}

TEST_F(Form, AClickMustBeginAndEndOnTheButton) {
    const Point go = widget_rect(gui, "go").centre();
    for (const auto& [from, to] : {std::pair{go, Point{}}, {Point{}, go}}) {
        mouse(SDL_MOUSEBUTTONDOWN, from);
        mouse(SDL_MOUSEBUTTONUP, to);
        settle();
    }
    EXPECT_EQ(presses, 0);
}

TEST_F(Form, MouseEventsSynthesisedFromTouchAreIgnored) {
    click(widget_rect(gui, "go").centre(), SDL_TOUCH_MOUSEID);
    EXPECT_EQ(presses, 0);
}

TEST_F(Form, AStationaryPointerDoesNotTakeTheFocusBack) {
    mouse(SDL_MOUSEMOTION, widget_rect(gui, "switch").centre());
    settle();
    EXPECT_EQ(gui.focused(), "switch");
    press({down});
    EXPECT_EQ(gui.focused(), "level");
}

TEST_F(Form, ASlowFrameLosesNoCommand) {
    frame({down, down, confirm});
    settle();
    EXPECT_TRUE(on);
}

TEST_F(Form, ASliderStepsAndDragsWithinItsRange) {
    click(Point{widget_rect(gui, "level").x + 20, widget_rect(gui, "level").centre().y});
    EXPECT_EQ(level, 50) << "a click on its label";
    press({left, left, right});
    EXPECT_EQ(level, 45);
    mouse(SDL_MOUSEBUTTONDOWN, widget_rect(gui, "level").centre() + Point{50, 0});
    settle();
    mouse(SDL_MOUSEMOTION, {639, 0});

    settle();
    EXPECT_EQ(level, 100);
    mouse(SDL_MOUSEMOTION, {0, 0});
    settle();
    EXPECT_EQ(level, 0);
}

TEST_F(Form, AChoiceWrapsBothWays) {
    press({down, down, down, down, left});
    EXPECT_EQ(chosen, 2U);
    press({right, confirm});
    EXPECT_EQ(chosen, 1U);
}

TEST_F(Form, AListTurnsPagesAndSurvivesShrinking) {
    EXPECT_FALSE(shows("three"));
    click(Point{widget_rect(gui, "page").right() - 6, widget_rect(gui, "page").centre().y});
    click("three");
    EXPECT_EQ(picked, 2U);
    items.pop_back();
    settle();
    EXPECT_TRUE(shows("one"));
    EXPECT_EQ(gui.focused(), "name");
}

TEST_F(Form, AFieldCountsCharactersNotBytes) {
    press({confirm, right});
    type("ёжик蜘");
    press({confirm});
    EXPECT_EQ(name, "Joёжи");
    EXPECT_EQ(accepted, 1);
}

TEST_F(Form, ArrowsMoveTheCaretAndEscapeRestoresTheText) {
    press({confirm, right, left});
    type("é");
    EXPECT_EQ(name, "Jéo");
    press({back});
    EXPECT_EQ(name, "Jo");
    EXPECT_EQ(accepted + backs, 0);
}

TEST_F(Form, AFieldOpensWithItsTextSelectedUntilTheCaretMoves) {
    const auto color_of_name = [this] {
        for (const Shape& shape : gui.draw().shapes()) {
            if (const auto* line = std::get_if<Text>(&shape.content); line != nullptr && line->text == name) {
                return line->style.color;
            }
        }
        return theme::none;
    };
    press({confirm});
    EXPECT_EQ(color_of_name(), theme::black);
    type("\t");
    EXPECT_EQ(name, "Jo") << "nothing was typed to replace it";
    press({right});
    EXPECT_EQ(color_of_name(), theme::bright);
}

TEST_F(Form, APasswordNeverShows) {
    press({down, confirm});
    reader.set_composition({"hunter2"});
    frame();
    EXPECT_TRUE(shows("•••••••\n"));
    type("hunter2");
    EXPECT_TRUE(shows("•••••••\n"));
    press({confirm});
    EXPECT_EQ(secret, "hunter2");
    EXPECT_TRUE(shows("•••••••\n"));
    EXPECT_FALSE(shows("hunter2"));
}

TEST_F(Form, AClickElsewhereKeepsTheTextAndPressesThatWidget) {
    const Point go = widget_rect(gui, "go").centre();
    press({confirm, right});
    type("e");
    click(go);
    EXPECT_EQ(name, "Joe");
    EXPECT_EQ(presses, 1);
}

TEST_F(Form, AMouseCanTypeOnTheScreenKeyboardAndARealKeyHidesIt) {
    click("name");
    click("key_12");
    click("shift");
    click("key_12");
    EXPECT_EQ(name, "qQ");
    click("erase");
    type("x");
    EXPECT_EQ(name, "qx");
    EXPECT_FALSE(shows("SHIFT"));
}

TEST_F(Form, TheScreenKeyboardHasAllOfAsciiAndNoMissingGlyphs) {
    device = InputDevice::touch;
    std::set<char32_t> typed;
    click("secret");
    click("space");
    for (int layout = 0; layout < 6; ++layout) {
        for (int key = 0; key < 48; ++key) {
            click("key_" + std::to_string(key));
            std::ranges::copy(decode_utf8(secret), std::inserter(typed, typed.end()));
            click("erase");
        }
        click(layout % 2 == 0 ? "shift" : "alphabet");
    }
    for (char32_t character = U' '; character <= U'~'; ++character) {
        EXPECT_TRUE(typed.contains(character)) << static_cast<char>(character);
    }
    EXPECT_TRUE(typed.contains(U'Ж'));
    EXPECT_TRUE(std::ranges::all_of(typed, [&](char32_t character) { return assets.font().has(character); }));
}

TEST(LineEditor, PastedControlCharactersAreDropped) {
    LineEditor editor("", 20);
    editor.apply("a\r\nb\x1b\t");
    EXPECT_EQ(editor.text(), "ab");
}

TEST(LineEditor, KeysActAtTheCaret) {
    LineEditor editor("паук", 4);
    EXPECT_FALSE(editor.apply("и"));
    for (const EditKey key : {EditKey::backspace, EditKey::home, EditKey::backspace, EditKey::right,
                              EditKey::erase, EditKey::end}) {
        editor.apply(key);
    }
    EXPECT_TRUE(editor.apply("х"));
    EXPECT_EQ(editor.text(), "пух");
}

TEST(LineEditor, StaysValidUnderRandomEdits) {
    Random random(11);
    LineEditor editor("", 12);
    for (int round = 0; round < 5000; ++round) {
        std::string bytes(random.next_int(5), ' ');
        std::ranges::generate(bytes, [&] { return static_cast<char>(random.next_int(256)); });
        editor.apply(random.next_int(2) == 0 ? Edit(bytes) : Edit(static_cast<EditKey>(random.next_int(7))));
        ASSERT_LE(editor.characters().size(), 12U);
        ASSERT_LE(editor.caret(), editor.characters().size());
        ASSERT_EQ(decode_utf8(editor.text()), editor.characters());
        ASSERT_TRUE(std::ranges::all_of(editor.characters(), is_printable));
    }
}

} // namespace
} // namespace buckshot::ui
