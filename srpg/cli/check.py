"""`srpg check`: report what is wrong with levels and campaigns."""

import sys
from typing import Annotated

import typer

from srpg.core.wording import counted


def check(
    paths: Annotated[list[str], typer.Argument(metavar="PATH...", help="Levels, campaigns or folders of them.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the findings as JSON.")] = False,
) -> None:
    """Report every fault in levels and campaigns. The status is 1 if any is an error."""
    import json

    import msgspec

    import srpg.check
    from srpg.core.errors import errors_among

    findings = srpg.check.check(paths)
    errors = len(errors_among(findings.faults))
    warnings = len(findings.faults) - errors
    if as_json:
        print(json.dumps({"errors": errors, "warnings": warnings, **msgspec.to_builtins(findings)}, indent=2))
    else:
        for fault in findings.faults:
            print(f"{fault.severity}: {fault}", file=sys.stderr)
        counts = (_counted(len(findings.levels), "level"), _counted(errors, "error"), _counted(warnings, "warning"))
        print("Checked {}: {}, {}.".format(*counts))
    if errors:
        raise typer.Exit(1)


def _counted(count: int, noun: str) -> str:
    return counted(count, noun) if count else f"no {noun}s"
