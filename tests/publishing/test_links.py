import re

from tachos_edu.i18n import languages
from tachos_edu.render import addresses
from tests.publishing.installs import ROOT


def test_the_documented_direct_links_are_those_of_every_page():
    text = (ROOT / "docs" / "publishing.md").read_text(encoding="utf-8")
    pattern = re.search(r"urlpath=voila/render/(\S*LANG/PAGE\.ipynb)", text)[1]
    table = text.partition("| pages | names |")[2].partition("\n\n")[0]
    names = set(re.findall(r"`([\w-]+)`", table))
    for stem, last in re.findall(r"-1` to `(\w+)-(\d+)`", table):
        names |= {f"{stem}-{number}" for number in range(1, int(last))}
    linked = {pattern.replace("LANG/PAGE", f"{lang}/{n}") for lang in languages() for n in names}
    pages = (page for lang in languages() for page in addresses.pages(ROOT / "notebooks", lang))
    assert linked == {f"notebooks/{page}.ipynb" for page in pages if "/" not in page.name}
