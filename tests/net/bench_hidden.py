"""Prints how much of a core the game takes, over all its threads, with its window shown and minimised."""

import sys
import tempfile
import time
from pathlib import Path

from desktop import Bot, Desktop, Game, Server

SECONDS = float(sys.argv[1]) if len(sys.argv) > 1 else 10
WINDOW = ("--window", "1280x720")
RUN = ("--practice", "--seed", "5")


def title(desktop):
    return Game(desktop, *WINDOW)


def solo(desktop):
    return Game(desktop, *WINDOW, *RUN, "--start")


def guest(desktop):
    return Game(desktop, *WINDOW, "--start", "--connect", Server(desktop, "--seed", "5").invite())


def host(desktop):
    game = Game(desktop, *WINDOW, *RUN, "--start", "--host", "--port", "0")
    Bot(desktop, game.invite())
    return game


def processor_seconds(game):
    threads = Path(f"/proc/{game.process.popen.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def percent_of_a_core(game):
    time.sleep(2)
    before = processor_seconds(game)
    time.sleep(SECONDS)
    return 100 * (processor_seconds(game) - before) / SECONDS


print(f"{'':8}{'shown':>8}{'hidden':>8}")
for case in (title, solo, guest, host):
    with tempfile.TemporaryDirectory() as files, Desktop(Path(files)) as desktop:
        game = case(desktop)
        shown = percent_of_a_core(game)
        game.minimise()
        print(f"{case.__name__:8}{shown:7.1f}%{percent_of_a_core(game):7.2f}%", flush=True)
