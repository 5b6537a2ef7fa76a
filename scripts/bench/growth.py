"""How time and memory grow at ten times the usual work."""

import math
from pathlib import Path

import numpy as np

from drawing import plot, sweep
from measure import Command, Row, amount, duration, in_turns, peak_bytes, process
from solver import random_shots

HEADER = ["Work", "Time", "Time at ten times the work", "Peak memory",
          "Memory at ten times the work"]
ROWS = 100_000
FRAMES = 80


def batch_of(build: Path, rows: int) -> Command:
    path = f"shots-{rows}.csv"
    np.savetxt(path, random_shots(rows).T, "%.4f", ",", header="x,y,z,vx,vy,vz,speed", comments="")
    return [build / "aimplot", "batch", path]


def track_of(build: Path, rows: int, command: str = "solve") -> Command:
    path = f"scans-{rows}.csv"
    time = np.arange(rows) / 10
    scans = np.column_stack([time, 100 * np.cos(time / 20), 60 * np.sin(time / 20)])
    np.savetxt(path, scans, "%.4f", ",", header="time,x,y", comments="")
    return [build / "aimplot", command, "--track", path, "--shot", "20"]


def growth_row(work: str, usual: Command, tenfold: Command) -> Row:
    peak, later_peak = peak_bytes(usual), peak_bytes(tenfold)
    time, later_time = in_turns([process(usual), process(tenfold)], 3)
    return [work, duration(time), f"{duration(later_time)} ({later_time / time:.1f}x)",
            amount(peak), f"{amount(later_peak)} ({later_peak / peak:.1f}x)"]


def growth(build: Path) -> list[Row]:
    pattern = "frame-%03d.png"
    return [
        growth_row(f"`batch`, {ROWS:,} rows", batch_of(build, ROWS), batch_of(build, 10 * ROWS)),
        growth_row(f"`--track`, {ROWS:,} rows", track_of(build, ROWS), track_of(build, 10 * ROWS)),
        growth_row(f"`replay`, {ROWS:,} rows", track_of(build, ROWS, "replay"),
                   track_of(build, 10 * ROWS, "replay")),
        growth_row(f"{FRAMES} PNG frames", sweep(build, FRAMES, "-o", pattern),
                   sweep(build, 10 * FRAMES, "-o", pattern)),
        growth_row("one PNG of 900,000 pixels", plot(build, "-o", "usual.png"),
                   plot(build, "--scale", str(math.sqrt(10)), "-o", "large.png")),
    ]
