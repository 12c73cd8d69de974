"""Running programs in the background, and waiting for what they do."""

import re
import signal
import subprocess
import threading
import time

PATIENCE = 30


def eventually(done, what, within=PATIENCE, interval=0.05):
    """Returns the first true result of `done`. `what` may be a function, to describe a failure when it happens."""
    deadline = time.monotonic() + within
    while not (result := done()):
        assert time.monotonic() < deadline, f"waited {within} s in vain for {what() if callable(what) else what}"
        time.sleep(interval)
    return result


class Process:
    """A program whose stdout and stderr are collected together. Its namespace's removal kills it."""

    def __init__(self, argv):
        self.started = time.monotonic()
        self.lines = []
        self.popen = subprocess.Popen(argv, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                                      text=True, errors="replace")
        self.reader = threading.Thread(target=self.read, daemon=True)
        self.reader.start()

    def read(self):
        for line in self.popen.stdout:
            self.lines.append(line)

    @property
    def output(self):
        return "".join(self.lines)

    def wait_for(self, pattern, within=PATIENCE, count=1):
        """Waits until the output matches `count` times, and returns the last match, or its group if it has one."""
        return eventually(lambda: re.findall(pattern, self.output)[count - 1:count],
                          lambda: f"{pattern!r} in:\n{self.output}", within, 0.01)[0]

    def type(self, line):
        self.popen.stdin.write(line + "\n")
        self.popen.stdin.flush()

    def finish(self, within=PATIENCE):
        status = self.popen.wait(within)
        self.reader.join()
        return status

    def stop(self):
        self.popen.send_signal(signal.SIGTERM)
        return self.finish()

    def kill(self):
        self.popen.kill()
        self.finish()
