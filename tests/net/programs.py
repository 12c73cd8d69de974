"""The game's three programs, on the lab's machines."""

import json
import os
import time
from pathlib import Path

from lab import STUN, numbers
from process import Process

BIN = Path(os.environ["BUCKSHOT_BIN"])


class Program(Process):
    def __init__(self, machine, name, *arguments, stun=STUN, data_dir=None, environment=()):
        self.data_dir = data_dir or machine.lab.files / f"data-{next(numbers)}"
        self.report_file = machine.lab.files / f"report-{next(numbers)}.json"
        super().__init__(machine.command("env", *environment, BIN / name, "--stun", stun, "--data-dir", self.data_dir,
                                         "--report", self.report_file, *arguments))

    def report(self):
        """Stops the program, and returns its report."""
        assert self.stop() == 0, self.output
        return json.loads(self.report_file.read_text())

    def invite(self, count=1):
        return self.wait_for(r"invite: (\w+)", count=count)

    def reply(self):
        return self.wait_for(r"reply: (\w+)")

    def expect_failure(self, status, words):
        assert self.finish() == status and words in self.output, self.output


class Server(Program):
    def __init__(self, machine, *arguments, **options):
        super().__init__(machine, "spider-buckshot-server", "--practice", *arguments, **options)
        self.wait_for("listening on")

    def admits(self, bot, within, since=None):
        """Waits until `bot` has joined, which must be that soon after `since`, or else after its start."""
        self.wait_for(f"{bot.name} joined as player")
        took = time.monotonic() - (since or bot.started)
        print(f"{bot.name} was in after {took:.2f} s")
        assert took < within


class Bot(Program):
    def __init__(self, machine, target, *arguments, name="Ann", **options):
        self.name = name
        super().__init__(machine, "spider-buckshot-bot", "--connect", target, "--name", name, *arguments, **options)

    def player(self):
        """Lets the bot play for a moment, stops it, and returns its player's report."""
        time.sleep(1)
        player = self.report()["players"][0]
        assert player["joined"] and player["snapshots"] > 0
        return player


class Game(Program):
    def __init__(self, machine, *arguments, **options):
        super().__init__(machine, "spider-buckshot", "--window", "480x270", *arguments,
                         environment=("SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy"), **options)
