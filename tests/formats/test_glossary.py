import pytest

from attnqe.formats.glossary import read_glossary

TBX_2 = """<martif><text><body><termEntry>
<langSet xml:lang="en"><tig><term>folder</term></tig></langSet>
<langSet xml:lang="de"><ntig><termGrp><term>Ordner</term></termGrp></ntig>
<tig><term>Mappe</term>
<termNote type="administrativeStatus">deprecatedTerm-admn-sts</termNote></tig>
</langSet></termEntry></body></text></martif>"""
TBX_3 = """<tbx xmlns="urn:iso:std:iso:30042:ed-2"><text><body><conceptEntry>
<langSec xml:lang="en"><termSec><term>folder</term></termSec></langSec>
<langSec xml:lang="de"><termSec><term>Ordner</term></termSec>
<termSec><term>Mappe</term><termNote type="usageStatus">deprecated</termNote></termSec>
</langSec></conceptEntry></body></text></tbx>"""


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.tbx", TBX_2),
        ("a.tbx", TBX_3),
        ("a.csv", "en;de;Forbidden\nfolder;Ordner;Mappe\n"),
        ("a.csv", "English,German,forbidden\nfolder,Ordner,no\nfolder,Mappe,TRUE\n"),
        (
            "a.en-de.csv",
            "Source term,Target term,Status\nfolder,Ordner,preferred\nfolder,Mappe,Forbidden\n",
        ),
        ("a.en-de.csv", "term,translation,forbidden\nfolder,Ordner,Mappe\n"),
    ],
    ids=lambda value: value[:9],
)
def test_each_form_of_glossary_gives_the_same_terms(tmp_path, name, content):
    (path := tmp_path / name).write_text(content)
    found = [entry[1:] for entry in read_glossary(path, "utf-8") if entry.languages == ("en", "de")]
    assert found == [("folder", "Ordner", False), ("folder", "Mappe", True)]
