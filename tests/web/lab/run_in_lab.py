"""Runs the WebRTC tests in the closed network of tests/net/lab.py: four homes, STUN servers and a static host.

The tests themselves run on the first home's computer. They are told how to start a browser on the others.
"""

import json
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from lab import STUN, TWO_STUN_SERVERS, Lab
from process import eventually

HERE = Path(__file__).resolve().parent
SITE = HERE.parents[2] / "build/web/site"


def publish_site(lab):
    """Serves a copy of the site that names the lab's STUN servers, and returns its address."""
    copy = shutil.copytree(SITE, lab.files / "www/buckshot")
    markup = (copy / "index.html").read_text()
    default = 'name="stun" content=""'
    assert default in markup
    (copy / "index.html").write_text(markup.replace(default, f'name="stun" content="{TWO_STUN_SERVERS}"'))
    lab.internet.start(sys.executable, "-m", "http.server", "--bind", STUN, "--directory", copy.parent, "80")
    eventually(lambda: ":80 " in lab.internet.run("ss", "-tln"), "the static host to listen")
    return f"http://{STUN}/buckshot/"


def describe(lab, home, computer):
    chromium = lab.files / f"chromium-{computer.name}"
    chromium.write_text(f'#!/bin/sh\nexec {shlex.join(computer.command("chromium"))} "$@"\n')
    chromium.chmod(0o755)
    return {"chromium": str(chromium),
            "cutOff": home.router.command("nft", "add rule inet filter extra drop"),
            "reconnect": home.router.command("nft", "flush chain inet filter extra")}


def main():
    with tempfile.TemporaryDirectory() as files:
        lab = Lab(Path(files))
        try:
            lab.open()
            lab.start_stun()
            first, second, third = (lab.add_home() for _ in range(3))
            symmetric = lab.add_home(symmetric=True)
            settings = {"site": publish_site(lab),
                        "elsewhere": [describe(lab, home, home.computer) for home in (second, third)],
                        "sameHome": describe(lab, first, first.add_computer()),
                        "symmetric": describe(lab, symmetric, symmetric.computer)}
            node = ["env", f"BUCKSHOT_LAB={json.dumps(settings)}", "node", "--test", *sys.argv[1:]]
            return subprocess.run(first.computer.command(*node, HERE / "webrtc.test.js")).returncode
        finally:
            lab.close()


if __name__ == "__main__":
    sys.exit(main())
