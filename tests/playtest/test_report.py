from html.parser import HTMLParser

from msgspec.structs import replace

from srpg.files.levels import load_level
from srpg.playtest.game import play_game
from srpg.playtest.report import Section, report
from srpg.playtest.series import Trial
from srpg.playtest.summary import Totals
from srpg.tactics.level import Setup, set_up

NAME = '</title><script>alert("&")</script>'


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.links += [value for name, value in attrs if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


def test_a_report_of_two_levels_needs_no_other_file_and_keeps_names_as_text():
    loaded = load_level("ford")
    renamed = replace(loaded.level, units=tuple(replace(spec, name=NAME) for spec in loaded.level.units))
    totals = Totals([play_game(set_up(renamed, Setup(7)), "idle", "veteran")[0]])
    page = Page(report([Section(totals.summary("ford", NAME, Trial()), totals, loaded.art)] * 2))
    assert "script" not in page.tags
    assert page.tags.count("section") == 2
    assert "polygon" in page.tags
    assert f"{NAME} has fallen7" in page.text
    assert all(link.startswith(("#", "data:image/png")) for link in page.links)
