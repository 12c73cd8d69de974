"""An X server with a real window manager, and the game on it. The programs here talk only over loopback."""

import json
import os
import re
import subprocess
import time
from pathlib import Path

from process import Process, eventually

BIN = Path(os.environ["BUCKSHOT_BIN"])
SCREEN = (1280, 800)


class Desktop:
    def __init__(self, files):
        self.files = files
        self.processes = []
        self.environment = [f"HOME={files}", f"XDG_CONFIG_HOME={files}", f"XDG_CACHE_HOME={files}",
                            "SDL_VIDEODRIVER=x11", "SDL_AUDIODRIVER=dummy",
                            # With no GPU, OpenGL is slower than SDL's own renderer.
                            "SDL_RENDER_DRIVER=software", "SDL_FRAMEBUFFER_ACCELERATION=0"]

    def __enter__(self):
        try:
            server = self.start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset",
                                "-screen", "0", "{}x{}x24".format(*SCREEN))
            self.environment.append("DISPLAY=:" + server.wait_for(r"(?m)^(\d+)$"))
            self.start("openbox", "--sm-disable", "--startup", "echo managing").wait_for("managing")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        for process in reversed(self.processes):
            process.stop()

    def command(self, *argv):
        return ["env", *self.environment, *map(str, argv)]

    def start(self, *argv):
        self.processes.append(Process(self.command(*argv)))
        return self.processes[-1]

    def run(self, *argv):
        return subprocess.run(self.command(*argv), capture_output=True, text=True, timeout=30).stdout.strip()

    def xdotool(self, *arguments):
        return self.run("xdotool", *arguments)

    def window(self, *search):
        return eventually(lambda: self.xdotool("search", "--onlyvisible", *search), f"a window with {search}")

    def wait_for_focus(self, window):
        eventually(lambda: self.xdotool("getwindowfocus") == window, f"window {window} to get the focus")

    def alt_tab_to(self, window):
        def switched():
            # The window manager misses a release that comes before it has taken the keyboard.
            self.xdotool("keydown", "alt", "key", "Tab", "sleep", 0.2, "keyup", "alt", "sleep", 0.2)
            return self.xdotool("getwindowfocus") == window
        eventually(switched, f"Alt+Tab to reach window {window}")

    def pointer(self):
        return tuple(map(int, re.findall(r"[xy]:(\d+)", self.xdotool("getmouselocation"))))


class Program:
    """One of the game's programs. Those of one `name` share a data directory."""

    def __init__(self, desktop, program, name, *arguments):
        self.desktop = desktop
        self.data_dir = desktop.files / name
        self.report_file = desktop.files / f"{name}.json"
        self.process = desktop.start(BIN / program, "--bind", "127.0.0.1", "--stun", "none",
                                     "--data-dir", self.data_dir, "--report", self.report_file, *arguments)

    def report(self):
        """Stops the program, and returns its report."""
        assert self.process.stop() == 0, self.process.output
        return json.loads(self.report_file.read_text())

    def invite(self):
        return self.process.wait_for(r"invite: (\w+)")


class Server(Program):
    def __init__(self, desktop, *arguments):
        super().__init__(desktop, "spider-buckshot-server", "server", "--port", "0", "--practice", *arguments)


class Bot(Program):
    def __init__(self, desktop, target, *arguments):
        super().__init__(desktop, "spider-buckshot-bot", "bot", "--connect", target, *arguments)


class Game(Program):
    def __init__(self, desktop, *arguments):
        super().__init__(desktop, "spider-buckshot", "game", *arguments)
        self.window = desktop.window("--pid", self.process.popen.pid)
        desktop.wait_for_focus(self.window)

    def geometry(self):
        """The x, y, width and height of the window, without its frame."""
        text = self.desktop.run("xwininfo", "-id", self.window)
        return tuple(map(int, re.findall(r"(?:Absolute upper-left [XY]|Width|Height): +(-?\d+)", text)))

    def holds_pointer(self):
        """Tries to move the pointer to the far corner of the screen."""
        corner = (SCREEN[0] - 1, SCREEN[1] - 1)
        self.desktop.xdotool("mousemove", *corner)
        return self.desktop.pointer() != corner

    def click(self):
        self.desktop.xdotool("mousemove", "--window", self.window, 20, 100, "click", 1)

    def wait_for_play(self):
        """The game holds the pointer only during a run."""
        eventually(lambda: self.click() or time.sleep(0.1) or self.holds_pointer(), "the game to hold the pointer")

    def pause_for(self, seconds):
        """Pauses a run and resumes it. The game is seen to step both before and after the wait."""
        self.desktop.xdotool("key", "Escape")
        eventually(lambda: not self.holds_pointer(), "the pause menu")
        time.sleep(seconds)
        self.desktop.xdotool("key", "Escape")
        eventually(self.holds_pointer, "the run to go on")

    def minimise(self):
        self.desktop.xdotool("windowminimize", "--sync", self.window)
