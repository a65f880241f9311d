#!/usr/bin/env python3
"""The CPU's fp32 AdamW step beside DeepSpeedCPUAdam's. Usage: benches/cpu_adamw.py [BINARY]"""

import json
import os
import statistics
import subprocess

from harness import REPOSITORY, TOOLS, Command, Row, binary, report

PARAMS = 1 << 25
ROUNDS = 7


def output(command: Command) -> str:
    env = {
        **os.environ,
        "PATH": f"{os.environ['PATH']}:{TOOLS / 'python/bin'}",
        "TORCH_EXTENSIONS_DIR": str(REPOSITORY / "target/torch-extensions"),
    }
    return subprocess.run(command, env=env, check=True, stdout=subprocess.PIPE, text=True).stdout


def ours() -> float:
    options = ["--backend=cpu", f"--params={PARAMS}", "--format=json"]
    document = json.loads(output([binary(), "repro", "adamw", *options]))
    return float(document["arms"][0]["adamw"]["step_ms"])


def deepspeed() -> float:
    script = REPOSITORY / "benches/peers/deepspeed_step.py"
    return float(output([TOOLS / "python/bin/python", script, str(PARAMS)]).splitlines()[-1])


def main() -> None:
    rounds = [(ours(), deepspeed()) for _ in range(ROUNDS)]
    our_ms, their_ms = map(statistics.median, zip(*rounds, strict=True))
    speed = their_ms / our_ms
    row = Row(
        name=f"CPU AdamW, {PARAMS:,} fp32 parameters",
        measured=f"{our_ms:.1f} ms; DeepSpeedCPUAdam {their_ms:.1f} ms; {speed:.2f}x",
        target="as fast as DeepSpeedCPUAdam",
        met=speed >= 1,
    )
    report([row])


if __name__ == "__main__":
    main()
