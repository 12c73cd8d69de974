"""The real game under a real window manager."""

import time

import pytest

from desktop import SCREEN, Bot, Desktop, Game, Server
from process import eventually

SMALL = ("--window", "480x270")
# Longer than a connection may be silent, and than SDL goes on asking for a pointer that it is refused.
LONG_WAIT = 6
SNAPSHOTS_PER_SECOND = 20
# How long the window must stay in a place for the game to count it.
SETTLING_TIME = 0.3


@pytest.fixture
def desktop(tmp_path):
    with Desktop(tmp_path) as made:
        yield made


def write_settings(desktop, lines):
    (desktop.files / "game").mkdir()
    (desktop.files / "game/settings.toml").write_text(f"{lines}\nversion = 2\n")


def test_dragging_the_title_bar_after_alt_tab_does_not_freeze_a_guest(desktop):
    desktop.start("xmessage", "-title", "other", "-geometry", "+0+0", "hello")
    other = desktop.window("--name", "other")
    game = Game(desktop, *SMALL, "--connect", Server(desktop).invite(), "--start")
    game.wait_for_play()
    desktop.alt_tab_to(other)
    eventually(lambda: not game.holds_pointer(), "the game to let go of the pointer")

    x, y, width, _ = game.geometry()
    desktop.xdotool("mousemove", x + width // 2, y - 10, "mousedown", 1)
    desktop.wait_for_focus(game.window)
    for _ in range(LONG_WAIT):
        desktop.xdotool("mousemove_relative", 10, 5)
        time.sleep(1)
    desktop.xdotool("mouseup", 1)
    assert game.geometry()[0] > x

    assert not game.holds_pointer()
    desktop.xdotool("key", "w")
    eventually(game.holds_pointer, "a key to take the pointer again")
    report = game.report()
    assert report["rejoins"] == 0 and report["frame_ms_max"] < 4000


def test_esc_pauses_when_it_is_swapped_with_caps_lock(desktop):
    caps_lock_position = 66
    # The X server gives its test keyboard a layout of its own at the first press.
    desktop.xdotool("key", "shift")
    desktop.run("setxkbmap", "us", "-option", "caps:swapescape")
    game = Game(desktop, *SMALL, "--start", "--practice")
    game.wait_for_play()
    desktop.xdotool("key", caps_lock_position)
    eventually(lambda: not game.holds_pointer(), "the pause menu to free the pointer", within=10)


def test_the_window_comes_back_where_it_was_left(desktop):
    write_settings(desktop, "full-screen = false\nwindow = {x = 20, y = 40, width = 500, height = 300}")
    game = Game(desktop, "--start", "--practice")
    game.wait_for_play()
    game.pause_for(SETTLING_TIME)
    desktop.xdotool("windowsize", "--sync", game.window, 640, 400, "windowmove", "--sync", game.window, 90, 120)
    left_at = game.geometry()
    game.pause_for(SETTLING_TIME)
    game.report()

    Game(desktop, *SMALL).report()
    game = Game(desktop)
    eventually(lambda: game.geometry() == left_at, lambda: f"{left_at}, not {game.geometry()}", within=10)
    for expected in ((0, 0, *SCREEN), left_at):
        desktop.xdotool("key", "F11")
        eventually(lambda: game.geometry() == expected, lambda: f"{expected}, not {game.geometry()}", within=10)


def test_a_window_from_a_monitor_that_is_gone_opens_on_the_screen(desktop):
    write_settings(desktop, "full-screen = false\nmonitor = 3\nwindow = {x = 3000, y = 50, width = 2000, height = 300}")
    game = Game(desktop)
    x, y, width, height = game.geometry()
    assert x >= 0 and y >= 0 and x + width <= SCREEN[0] + 2 and height == 300


def test_a_minimised_host_draws_nothing_and_its_guest_notices_nothing(desktop):
    host = Game(desktop, *SMALL, "--host", "--port", "0", "--practice", "--start")
    host.wait_for_play()
    host.minimise()
    shown_for = time.monotonic() - host.process.started
    bot = Bot(desktop, host.invite(), "--quit-after", LONG_WAIT)
    bot.process.finish()
    guest = bot.report()["players"][0]
    assert guest["rejoins"] == 0 and guest["snapshots"] > (LONG_WAIT - 1) * SNAPSHOTS_PER_SECOND
    report = host.report()
    assert report["rejoins"] == 0 and report["frames_drawn"] < shown_for * 70


def test_a_minimised_guest_stays_in_the_game(desktop):
    server = Server(desktop)
    guest = Game(desktop, *SMALL, "--connect", server.invite(), "--start")
    guest.wait_for_play()
    guest.minimise()
    time.sleep(LONG_WAIT)
    report = guest.report()
    assert report["rejoins"] == 0 and report["snapshots"] > (LONG_WAIT - 1) * SNAPSHOTS_PER_SECOND


def test_the_frame_limit_and_the_solo_speed_hold_on_the_real_clock(desktop):
    write_settings(desktop, "frame-limit = 30\ngame-speed = 50")
    game = Game(desktop, *SMALL, "--start", "--practice", "--autoplay", "--quit-after", 3)
    game.process.finish()
    report = game.report()
    # A solo game has a snapshot for each tick.
    assert 0 < report["frames_drawn"] < 3 * 33 and 3 * 15 < report["snapshots"] < 3 * 45
