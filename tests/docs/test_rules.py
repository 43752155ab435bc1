"""The rule book's tables, against the shipped ones."""

from pathlib import Path

from msgspec.structs import astuple

from srpg.files.tables import shipped_tables

TABLES = shipped_tables()
PAGE = (Path(__file__).parents[2] / "docs/rules.md").read_text(encoding="utf-8")


def table(heading):
    """The rows of the table that starts with this heading, by their first cell."""
    lines = PAGE[PAGE.index(f"\n| {heading} |") :].strip().partition("\n\n")[0].splitlines()[2:]
    rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in lines)
    return {name: cells for names, *cells in rows for name in names.split(", ")}


def test_terrain():
    told = {
        name: tuple(99 if cell == "x" else int(cell.rstrip("%") or 0) for cell in cells)
        for name, cells in table("Terrain").items()
    }
    assert told == {
        name: (row.defence, row.avoid, row.heal, *astuple(row.cost)) for name, row in TABLES.terrain.items()
    }


def test_jobs():
    def arms(name):
        return ", ".join(TABLES.jobs[name].arms) if name else ""

    assert table("Job") == {
        name: [job.movement, str(job.bases.move), arms(name), job.promotion, arms(job.promotion)]
        for name, job in TABLES.jobs.items()
        if not job.promoted
    }


def test_sight():
    told = {name: int(sight) for sight, (names,) in table("Sight").items() for name in names.split(", ")}
    assert told == {name: job.sight for name, job in TABLES.jobs.items() if job.sight != 3}


def test_skills():
    told = {name: f"{cells[0]}." for name, cells in table("Skill").items()}
    assert told == {name: skill.text for name, skill in TABLES.skills.items()}


def test_staves():
    told = {name: (int(cells[0].split("-")[-1]), int(cells[2])) for name, cells in table("Staff").items()}
    assert told == {name: (kind.range[1], kind.exp) for name, kind in TABLES.items.items() if kind.arm == "staff"}
