"""Remakes sprites/figures: every job, or the ones named."""

import argparse
from pathlib import Path

from tools.figures.jobs import JOBS, figures
from tools.figures.sheets import write

FOLDER = Path(__file__).parents[2] / "sprites" / "figures"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.figures", description=__doc__)
    parser.add_argument("jobs", nargs="*", metavar="JOB", help="a job to remake, such as pegasus_rider")
    jobs = [name.replace(" ", "_") for name in parser.parse_args().jobs]
    for job in jobs:
        if job not in JOBS:
            parser.error(f"there is no job called {job!r}. Choose from: {', '.join(JOBS)}")
    for job in jobs or JOBS:
        for figure in figures(job):
            write(figure, FOLDER)


if __name__ == "__main__":
    main()
