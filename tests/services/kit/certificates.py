"""A private authority, and certificates that it has signed."""

import subprocess


class Certificates:
    """Has ca, stranger (another authority), server (for 127.0.0.1) and client (for the user "app").

    Each is NAME.pem with NAME.key. locked.key is the client's key under the passphrase "sesame".
    """

    def __init__(self, folder):
        self.folder = folder
        folder.mkdir(parents=True, exist_ok=True)
        signed = ["-CA", "ca.pem", "-CAkey", "ca.key", "-addext", "basicConstraints=CA:FALSE"]
        for name in "ca", "stranger":
            self._make(name, name, "-addext", "keyUsage=keyCertSign")
        self._make("server", "server", *signed, "-addext", "subjectAltName=IP:127.0.0.1")
        self._make("client", "app", *signed)
        self._openssl("pkey", "-in", "client.key", "-out", "locked.key", "-aes256", "-passout", "pass:sesame")

    def __getitem__(self, file):
        return str(self.folder / file)

    def _make(self, name, subject, *options):
        command = ["req", "-x509", "-nodes", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256"]
        self._openssl(
            *command, "-subj", f"/CN={subject}", "-keyout", f"{name}.key", "-out", f"{name}.pem", *options
        )

    def _openssl(self, *arguments):
        subprocess.run(["openssl", *arguments], cwd=self.folder, check=True, capture_output=True)
