"""A campaign of three small chapters that uses every story key, and ways to move through it without playing."""

from msgspec.structs import replace

from srpg.campaign.progress import after_victory, arrive, chapter_index, first_state, map_name, new_progress
from srpg.files.campaigns import load_campaign
from srpg.files.levels import load_level
from srpg.tactics.level import Setup
from tests.designs import written

PLAN = """
    title = "The Short Road"
    gold = 1000
    replacements = ["wat"]
    credits = ["The Short Road", "", "Thank you."]

    [[chapters]]
    map = "one.txt"
    summary = "It begins."
    [[chapters.scenes]]
    scene = "village"
    say = ["Wren: Off we go."]

    [[chapters]]
    map = "two.txt"
    at = [300, 200]
    shop = ["iron sword", "steel sword", "iron lance", "heal", "salve"]
    army = ["wren", "bram"]
    [[chapters.scenes]]
    say = ["Wren: Who is with me?", "Bram: I am."]
    [[chapters.scenes]]
    if = { dead = ["bram"] }
    say = ["Wren: Poor Bram."]

    [[chapters]]
    map = "three.txt"
    army = ["wren"]

    [[bonds]]
    between = ["wren", "bram"]
    say = ["Bram: Nice day.", "Wren: It is."]

    [[ending]]
    say = ["They went home."]

    [heroes.wren]
    job = "lord"
    level = 10
    hp = 50
    power = 20
    skill = 20
    defence = 20
    items = ["iron sword", "seal", "life charm"]
    epilogue = "Wren ran the mill."

    [heroes.bram]
    job = "cavalier"
    level = 6
    items = ["iron lance", "gem"]
    last_line = "Feed the horse."
    epilogue = "Bram carted."
    epitaph = "The horse was fed."

    [heroes.isa]
    job = "cleric"
    level = 2

    [heroes.quill]
    job = "mage"

    [heroes.wat]
    job = "soldier"
"""
FIELD = "......\n......\n......\n"
MAPS = {
    "one": "player unit 0,0 hero=wren\nplayer unit 0,1 hero=bram\nplayer unit 0,2 hero=isa\n"
    "ally unit 5,0 hero=quill talk=isa ai=hold",
    "two": "player unit 0,0 hero=wren\ndeploy 0,1 0,2",
    "three": "player unit 0,0 hero=wren\ndeploy 0,1\nplayer unit 0,2 hero=quill",
}


def write_campaign(folder, plan=PLAN):
    for name, units in MAPS.items():
        written(folder, f"{name}.txt", f"title: {name.title()}\n{FIELD}{units}\nbrigand 4,1 hp=1\n")
    written(folder, "campaign.toml", plan)
    return load_campaign(folder)


def level_ahead(campaign, progress):
    return load_level(campaign.chapters[chapter_index(campaign, progress)].map).level


def arrived(campaign, progress):
    return arrive(campaign, progress, level_ahead(campaign, progress))


def won(campaign, progress, *, falling=(), **changes):
    """After the next chapter, in which these heroes fell."""
    progress = arrived(campaign, progress)
    first = first_state(progress, level_ahead(campaign, progress), 1)
    units = tuple(unit for unit in first.units if unit.id not in falling)
    last = replace(first, units=units, fallen=tuple(first.by_id[key] for key in falling), **changes)
    return after_victory(
        progress, map_name(campaign, campaign.chapters[chapter_index(campaign, progress)]), first, last
    )


def at_second_chapter(campaign, *, falling=(), **terms):
    return won(campaign, new_progress(campaign, Setup(7, **terms)), falling=falling)


def as_friends(progress):
    """Everyone has the first level of bond with everyone."""
    units = progress.army.units
    friends = tuple(replace(unit, bonds=tuple((other.id, 8) for other in units if other is not unit)) for unit in units)
    return replace(progress, army=replace(progress.army, units=friends))


def ids(army):
    return [unit.id for unit in army.units]


def bag(army, key):
    return [item.name for unit in army.units if unit.id == key for item in unit.items]
