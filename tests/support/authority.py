"""A real time-stamp authority: OpenSSL's, behind a local site."""

import subprocess

from tests.support.site import Reply

SETTINGS = """
[tsa]
default_tsa = ours
[ours]
serial = serial
signer_cert = signer.pem
signer_key = signer.key
signer_digest = sha256
default_policy = 1.2.3.4
digests = sha256, sha512
"""
NEW_KEY = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -config tsa.cnf"


def authority(folder):
    """Returns what answers a request. Its root certificate is `root.pem`, and its answers don't enclose that."""

    def openssl(command, given=None):
        return subprocess.run(["openssl", *command.split()], cwd=folder, input=given, capture_output=True, check=True)

    folder.mkdir()
    (folder / "tsa.cnf").write_text(SETTINGS)
    (folder / "serial").write_text("01")
    openssl(f"{NEW_KEY} -keyout root.key -out root.pem -subj /CN=Root -addext basicConstraints=critical,CA:TRUE")
    openssl(
        f"{NEW_KEY} -keyout signer.key -out signer.pem -subj /CN=Stamper -CA root.pem -CAkey root.key"
        " -addext extendedKeyUsage=critical,timeStamping"
    )
    return lambda request: Reply(openssl("ts -reply -config tsa.cnf -queryfile /dev/stdin", request.body).stdout)
