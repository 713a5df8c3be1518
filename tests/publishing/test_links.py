import re

from tachos_edu.i18n import languages
from tests.publishing.installs import ROOT


def test_the_documented_direct_links_are_those_of_every_page():
    text = (ROOT / "docs" / "publishing.md").read_text(encoding="utf-8")
    pattern = re.search(r"urlpath=voila/render/(\S*LANG/PAGE\.ipynb)", text)[1]
    table = text.partition("| pages | names |")[2].partition("\n\n")[0]
    names = set(re.findall(r"`([\w-]+)`", table))
    for stem, last in re.findall(r"-1` to `(\w+)-(\d+)`", table):
        names |= {f"{stem}-{number}" for number in range(1, int(last))}
    linked = {pattern.replace("LANG/PAGE", f"{lang}/{n}") for lang in languages() for n in names}
    pages = {file.relative_to(ROOT).as_posix() for file in ROOT.glob("notebooks/*/*.ipynb")}
    assert linked == pages
