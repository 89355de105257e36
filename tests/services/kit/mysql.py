"""A MariaDB or MySQL of a test's own, on loopback."""

import pathlib
import subprocess

ROOT = pathlib.Path(__file__).parents[3]


class MySql:
    def __init__(self, *options):
        wait = "echo $PENSTOCK_TEST_MYSQL_PORT $PENSTOCK_TEST_MYSQL_PASSWORD; cat"
        self.process = subprocess.Popen(
            [ROOT / "scripts/with-mysql.sh", *options, "sh", "-c", wait],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.port, self.password = self.process.stdout.readline().split()

    def close(self):
        self.process.communicate()

    def sql(self, statements):
        command = [
            ROOT / "build/servers/mariadb/usr/bin/mariadb",
            "--no-defaults",
            "--default-character-set=utf8mb4",
            f"--plugin-dir={ROOT}/build/env/lib/mariadb/plugin",
            *("-Nh127.0.0.1", f"-P{self.port}", "-uadmin", f"-e{statements}"),
        ]
        env = {"MYSQL_PWD": self.password}
        return subprocess.run(command, env=env, check=True, stdout=subprocess.PIPE, text=True).stdout.split()
