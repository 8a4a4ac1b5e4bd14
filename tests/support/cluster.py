"""A real Dask scheduler and workers on loopback, started by the scripts in `deploy/cluster`."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from tests.support.user import free_port, wait_for

SCRIPTS = Path(__file__).parents[2] / "deploy" / "cluster"


class Cluster:
    def __init__(self, folder):
        self.folder, self.port, self._processes = folder, free_port(), []
        self.keys = self.new_keys("keys")
        self.start_scheduler()

    def new_keys(self, name):
        subprocess.run([SCRIPTS / "certificates.sh", self.folder / name], check=True, capture_output=True)
        return self.folder / name

    def settings(self, keys=None):
        keys = keys or self.keys
        return (
            f'[cluster]\nscheduler = "tls://127.0.0.1:{self.port}"\nca_file = "{self.keys}/ca.pem"\n'
            f'certificate_file = "{keys}/coordinator.pem"\nkey_file = "{keys}/coordinator.key"\n'
        )

    def start_scheduler(self):
        self.scheduler = self._start("scheduler", "scheduler.sh", "Scheduler at", "127.0.0.1", self.port)

    def start_worker(self, name):
        options = f"tls://127.0.0.1:{self.port}", self.folder / name, "--nthreads", 1, "--host", "127.0.0.1"
        return self._start(name, "worker.sh", "Registered to", *options)

    def log(self, name):
        return (self.folder / f"{name}.log").read_text()

    def _start(self, name, script, ready, *options):
        path = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
        with (self.folder / f"{name}.log").open("w") as log:
            command = [SCRIPTS / script, self.keys, *map(str, options)]
            process = subprocess.Popen(
                command, stderr=log, cwd=self.folder, env=os.environ | path, start_new_session=True
            )
        self._processes.append(process)
        wait_for(lambda: ready in self.log(name))
        return process

    def kill(self, process):
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()

    def close(self):
        for process in self._processes:
            self.kill(process)
