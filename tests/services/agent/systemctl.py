"""Stands in for systemctl and loginctl, whichever it is linked as. It runs the unit that it is given."""

import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

here = Path(sys.argv[0]).parent
words = [Path(sys.argv[0]).name, *sys.argv[1:]]
with (here / "calls").open("a") as calls:
    print(*words, file=calls)
if (here / f"{words[0]}.fails").exists():
    sys.exit((here / f"{words[0]}.fails").read_text())


def stop():
    if (here / "pid").exists():
        pid = int((here / "pid").read_text())
        (here / "pid").unlink()
        os.kill(pid, signal.SIGTERM)
        while Path(f"/proc/{pid}/exe").exists():
            time.sleep(0.01)


def start(unit):
    text = (Path(os.environ["XDG_CONFIG_HOME"]) / "systemd/user" / unit).read_text().replace("%%", "%")
    settings = [line.split("=", 1) for line in text.splitlines() if "=" in line and line[0] != "#"]
    lines = (
        Path(dict(settings)["EnvironmentFile"].removeprefix("-").replace("\\", "")).read_text().splitlines()
    )
    lines += [value for key, value in settings if key == "Environment"]
    env = dict(word.split("=", 1) for line in lines for word in shlex.split(line, comments=True))
    env["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"
    with (here / "journal").open("a") as journal:
        agent = subprocess.Popen(
            shlex.split(dict(settings)["ExecStart"]), env=env, stdout=journal, stderr=journal
        )
    (here / "pid").write_text(str(agent.pid))


match words:
    case ["systemctl", "--user", "show", "--property=UnitFileState", unit]:
        print("UnitFileState=" + ("enabled" if (here / unit).exists() else ""))
    case ["systemctl", "--user", "daemon-reload"]:
        pass
    case ["systemctl", "--user", "enable", unit]:
        (here / unit).touch()
    case ["systemctl", "--user", "restart", unit]:
        stop()
        start(unit)
    case ["systemctl", "--user", "disable", "--now", unit]:
        (here / unit).unlink()
        stop()
    case ["loginctl", "show-user", "--property=Linger", _]:
        print("Linger=" + ("yes" if (here / "lingers").exists() else "no"))
    case ["loginctl", "enable-linger", _]:
        (here / "lingers").touch()
    case _:
        sys.exit(f"Unknown command: {words}")
