"""The service, against a stand-in for systemd. Only systemd-analyze, which reads files, is the real one."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from kit.brokers import wait_until

HERE = Path(__file__).parent


@pytest.fixture
def systemd(site):
    folder = site.penstock.folder / "bin"
    for name in ("systemctl", "loginctl"):
        (folder / name).write_text(f"#!{sys.executable} -IS\n" + (HERE / "systemctl.py").read_text())
        (folder / name).chmod(0o755)
    yield folder
    if (folder / "pid").exists():
        os.kill(int((folder / "pid").read_text()), signal.SIGKILL)


def verify(site, unit, *options):
    env = {"HOME": str(site.penstock.folder), "XDG_RUNTIME_DIR": str(site.penstock.folder)}
    command = [shutil.which("systemd-analyze"), *options, "--man=no", "verify", unit]
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout + done.stderr) == (0, "")


def test_install_status_and_uninstall(site, systemd):
    home = site.penstock.folder / 'my 100% "odd" $HOME [1]'
    site.penstock.env["PENSTOCK_HOME"] = str(home)
    assert not site.ask("agent", "--status", code=1)["installed"]
    shop = site.write("shop", source={"type": "sqlite", "path": "${SOURCE}"})
    site.penstock.env["SOURCE"] = "source.db"
    state = site.ask("agent", shop, "--install", "--listen", "127.0.0.1:0")
    assert (state["running"], state["installed"], state["lingers"]) == (True, True, False)
    assert state["pid"] == int((systemd / "pid").read_text())
    assert state["address"].startswith("http://127.0.0.1:")
    assert "no value for SOURCE" in state["warnings"][0]
    unit = site.penstock.folder / "config/systemd/user" / state["unit"]
    verify(site, unit, "--user")

    secrets = Path(state["environment_file"])
    assert secrets.stat().st_mode & 0o777 == 0o600
    secrets.write_text("SOURCE='source.db'\n")
    again = site.ask("agent", "--install", "--linger")
    assert (again["pid"] != state["pid"], again["lingers"], again["warnings"]) == (True, True, [])
    site.ask("resume", site.write("last", source={"type": "sqlite", "path": "${SOURCE}"}))
    wait_until(lambda: site.statuses("last") == ["succeeded"], 30)

    for _ in range(2):
        state = site.ask("agent", "--uninstall")
        assert (state["running"], state["installed"], unit.exists()) == (False, False, False)
    assert secrets.read_text() == "SOURCE='source.db'\n"


def test_each_workspace_has_its_own_unit(site, systemd):
    other = site.ask("agent", "--status", code=1)["unit"]
    site.ask("list")
    (site.penstock.folder / "link").symlink_to(site.penstock.home)
    site.penstock.env["PENSTOCK_HOME"] = "link/"
    assert site.ask("agent", "--status", code=1)["unit"] == other
    site.penstock.env |= {"HOME": str(site.penstock.folder), "PENSTOCK_HOME": "", "XDG_DATA_HOME": ""}
    assert site.ask("agent", "--status", code=1)["unit"] == "penstock-agent.service" != other


def test_lingering_that_is_refused(site, systemd):
    (systemd / "loginctl.fails").write_text("Access denied")
    error = site.ask("agent", "--install", "--linger", code=1)["error"]
    assert "only while you are logged in" in error and "Access denied" in error
    assert site.ask("agent", "--status")["running"]


@pytest.mark.parametrize("reason", ["not installed", "Failed to connect to bus"])
def test_without_systemd(site, systemd, reason):
    (systemd / "systemctl.fails").write_text(reason)
    if reason == "not installed":
        (systemd / "systemctl").unlink()
    error = site.ask("agent", "--install", code=1)["error"]
    assert "No systemd" in error and reason in error and 'run "penstock agent"' in error
    assert not (site.penstock.folder / "config").exists()
    site.agent().wait_for("in_charge")
    assert site.ask("agent", "--status")["unit"] is None


@pytest.mark.parametrize(
    "name, scope", [("penstock-agent.service", "--user"), ("penstock-agent@.service", "--system")]
)
def test_the_packaged_units(site, name, scope):
    unit = site.penstock.folder / name
    text = (HERE.parents[2] / "packaging/systemd" / name).read_text()
    unit.write_text(text.replace("/usr/bin/penstock", os.environ["PENSTOCK"]))
    verify(site, unit, scope)
