"""Running rivals in turns, and writing what was measured as Markdown."""

import statistics
import subprocess
import time
from collections.abc import Callable, Sequence
from pathlib import Path

# Does its work once, and returns the seconds that it took.
Rival = Callable[[], float]
Command = Sequence[str | Path]
Row = list[str]


def in_turns(rivals: Sequence[Rival], rounds: int) -> list[float]:
    """Each rival's median. Taking turns, all meet the same load on the machine."""
    times = [[rival() for rival in rivals] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*times)]


def run(command: Command) -> None:
    subprocess.run(command, check=True, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)


def process(command: Command) -> Rival:
    """A whole process, from start to exit, by the wall clock."""

    def rival() -> float:
        start = time.perf_counter()
        run(command)
        return time.perf_counter() - start

    return rival


def peak_bytes(command: Command) -> int:
    """Through GNU time, since a child of this process would start at this one's size."""
    run(["time", "--format=%M", "--output=peak", *command])
    return int(Path("peak").read_text()) * 1024


def rounded(number: float) -> str:
    return f"{number:,.0f}" if number >= 99.95 else f"{number:#.3g}"


def duration(seconds: float) -> str:
    for unit, size in ("s", 1.0), ("ms", 1e-3), ("µs", 1e-6):
        if seconds >= size:
            return f"{rounded(seconds / size)} {unit}"
    return f"{rounded(seconds * 1e9)} ns"


def amount(size: float) -> str:
    return f"{rounded(size / 1e6)} MB" if size >= 1e6 else f"{rounded(size / 1e3)} kB"


def time_row(work: str, ours: float, peer: str, theirs: float) -> Row:
    ratio = (f"{theirs / ours:.1f}x as fast" if ours <= theirs
             else f"{ours / theirs:.1f}x the time")
    return [work, duration(ours), peer, duration(theirs), ratio]


def size_row(work: str, ours: float, peer: str, theirs: float) -> Row:
    return [work, amount(ours), peer, amount(theirs), f"{ours / theirs:.2f}x the size"]


def print_table(header: Row, rows: Sequence[Row]) -> None:
    print("\n| " + " | ".join(header) + " |")
    print("|---" * len(header) + "|")
    for row in rows:
        print("| " + " | ".join(row) + " |")
