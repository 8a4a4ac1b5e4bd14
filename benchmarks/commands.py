"""Runs the real command, and measures it."""

import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any


@dataclass(frozen=True)
class Run:
    lines: list[dict[str, Any]]  # of `--json`
    seconds: float
    cpu_seconds: float
    megabytes: float  # at the peak


def measured(command: list[str], cores: int | None = None) -> Run:
    def confine() -> None:
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:cores])

    start = time.perf_counter()
    with (
        TemporaryFile() as log,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, preexec_fn=confine) as process,
    ):
        assert process.stdout
        lines = [json.loads(line) for line in process.stdout if line.startswith(b"{")]
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            log.seek(0)
            raise SystemExit(f"{' '.join(command[:8])} failed: {log.read().decode()}")
    return Run(lines, time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def inkwatch(home: Path, *arguments: object, cores: int | None = None) -> Run:
    return measured([sys.executable, "-m", "inkwatch", "--home", str(home), *map(str, arguments)], cores)
