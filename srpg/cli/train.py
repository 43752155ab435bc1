"""`srpg train`: evolve an agent."""

from pathlib import Path
from typing import Annotated

import typer

from srpg.cli.batch import Jobs, Scheduler, with_progress
from srpg.core.errors import Fault, FileError, printable


def train(
    game: Annotated[str, typer.Argument(help="tactics or arena.")],
    output: Annotated[Path, typer.Option("-o", "--output", metavar="FILE", help="The agent, such as mine.agent.")],
    generations: Annotated[int | None, typer.Option(min=1, max=100_000, metavar="N", help="How many in all.")] = None,
    population: Annotated[int | None, typer.Option(min=3, max=1000, metavar="N", help="Agents in each.")] = None,
    games: Annotated[int | None, typer.Option(min=1, max=1000, metavar="N", help="Games that each plays.")] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**53, metavar="N", help="Decides the whole run.")] = 1,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
) -> None:
    """Evolve an agent. Run it again to carry on after a stop."""
    from srpg import catalog
    from srpg.bots.source import SUFFIXES
    from srpg.files.atomic import write_atomically
    from srpg.files.trained import write_trained
    from srpg.spread import Workers
    from srpg.train.courses import course_for
    from srpg.train.curve import learning_curve
    from srpg.train.run import Regime, next_generation, resume, write_checkpoint

    game = catalog.entry_of(game).game.name
    course = course_for(game)
    if output.suffix.lower() in SUFFIXES or output.is_dir():
        raise FileError(Fault(str(output), "", "this is the name of a bot file or a folder", "Try mine.agent."))
    checkpoint, picture = Path(f"{output}.checkpoint"), Path(f"{output}.png")
    run = resume(checkpoint, Regime(game, seed, population or course.population, games or course.games))
    last = generations or course.generations

    def publish() -> None:
        write_trained(output, run.agent)
        write_atomically(picture, learning_curve(run.curve, f"srpg train {run.regime}", course.scale))

    if run.curve:
        print(f"{printable(str(checkpoint))} holds {len(run.curve)} of {last} generations.")
        publish()
    else:
        write_checkpoint(checkpoint, run)  # A folder that cannot be written to is found out before the work.
    with Workers(jobs, scheduler) as workers:
        while len(run.curve) < last:
            run = next_generation(run, workers, with_progress)
            write_checkpoint(checkpoint, run)
            publish()
            marks = run.curve[-1]
            print(f"Generation {len(run.curve)} of {last}: best {marks.best:.2f}, mean {marks.mean:.2f}", flush=True)
    print(printable(f"The agent is {output}, and its learning curve is {picture}."))
