"""A campaign's progress in a save, and finding that campaign again."""

from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from srpg.campaign.army import names_lacking, rested
from srpg.campaign.plan import Campaign
from srpg.campaign.progress import Progress
from srpg.core.errors import Fault, FileError
from srpg.files.campaigns import PLAN_FILE, campaign_title, load_campaign, shipped_campaign, user_campaigns
from srpg.files.envelope import Count, LaterRelease, blamed_on
from srpg.files.save_format import is_local_folder
from srpg.files.setting import installed_folder
from srpg.tactics.soundness import check_armies
from srpg.tactics.tables import Tables

VERSION = 1
_MOST_CHAPTERS = 1000
_LARGEST_SEED = 2**63 - 1


class _Label(Struct):
    version: Count


class StoredProgress(Struct, frozen=True):
    version: int
    title: Annotated[str, Meta(max_length=10_000)]
    folder: str  # a shipped campaign's name, or else a whole path
    progress: Progress
    tables: Tables  # so that the army outlives any row that is later taken out of the campaign's


def stored_progress(campaign: Campaign, progress: Progress) -> dict[str, Any]:
    """What goes in `Save.campaign`."""
    folder = campaign.folder.resolve()
    name = folder.name if folder == shipped_campaign(folder.name).resolve() else str(folder)
    stored = StoredProgress(VERSION, campaign.title, name, progress, campaign.tables)
    fields: dict[str, Any] = msgspec.to_builtins(stored)
    return fields


def read_progress(path: Path, fields: dict[str, Any]) -> StoredProgress:
    """`path` is the save that they came from. Raises FileError."""
    with blamed_on(path, "save"):
        if (version := msgspec.convert(fields, _Label).version) > VERSION:
            cause = f"its campaign is from a later release: the format is version {version}, and ours is {VERSION}"
            raise LaterRelease(Fault(str(path), "", cause, "Update srpg to open it."))
        stored = msgspec.convert(fields, StoredProgress)
        _check(stored.progress, stored.tables)
    return stored


def reopen(path: Path, stored: StoredProgress) -> tuple[Campaign, str]:
    """The campaign as it is now, and what to tell the player if it has lost something. Raises FileError."""
    campaign = load_campaign(_find(path, stored))
    lacking = names_lacking(campaign.tables, stored.progress.army)
    if stored.progress.setup.difficulty not in campaign.tables.difficulty:
        lacking.append(f"the difficulty '{stored.progress.setup.difficulty}'")
    notice = f"{campaign.title} no longer has {', '.join(lacking)}. The save's own copy is used." if lacking else ""
    tables = replace(
        campaign.tables,
        **{
            name: getattr(stored.tables, name) | getattr(campaign.tables, name)
            for name in ("jobs", "items", "skills", "difficulty")
        },
    )
    return replace(campaign, tables=tables), notice


def _find(path: Path, stored: StoredProgress) -> Path:
    is_shipped = stored.folder.isidentifier()
    if is_shipped or is_local_folder(stored.folder):
        folder = shipped_campaign(stored.folder) if is_shipped else Path(stored.folder)
        if (folder / PLAN_FILE).exists():
            return folder
    if moved := next((folder for folder in user_campaigns() if campaign_title(folder) == stored.title), None):
        return moved
    cause = f"its campaign, {stored.title}, is no longer at {stored.folder}"
    remedy = f"Put the campaign's folder back, or in {installed_folder()}. The save is unharmed."
    raise FileError(Fault(str(path), "", cause, remedy))


def _check(progress: Progress, tables: Tables) -> None:
    setup, records = progress.setup, progress.records
    if setup.difficulty not in tables.difficulty:
        raise ValueError(f"there is no difficulty '{setup.difficulty}'")
    counts = setup.seed, *(count for record in records for count in (record.turns, record.seconds))
    if len(records) > _MOST_CHAPTERS or not all(0 <= count <= _LARGEST_SEED for count in counts):
        raise ValueError("the campaign's record is out of range")
    armies = [progress.army, *(record.before for record in records)]
    check_armies(tables, armies)
    for unit in (unit for army in armies for unit in army.units):
        if unit != replace(rested(unit), pos=unit.pos, team="player", hero=True):
            raise ValueError(f"'{unit.id}' is not a hero at rest")
