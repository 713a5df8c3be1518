import pytest

from tachos_edu import TachosError
from tachos_edu.core.stored import Format, field

NOTE = Format(2, "sample-note", largest=5000)
TEXT = NOTE.write(name="Íñigo")


def name(fields):
    return field(fields, "name", str, bool)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_any_usual_encoding_is_read(encoding):
    assert NOTE.read(TEXT.encode(encoding), name) == "Íñigo"


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (TEXT.replace(",", ",\n").replace('"name"', "name"), "line 3, at character 1"),
        (TEXT[:9], "line 1"),
        (TEXT.replace("2", "3"), "newer"),
        (TEXT.replace("2", "true"), "“version” is missing"),
        (TEXT.replace("2", "0"), "“version” is missing"),
        (TEXT.replace("2", "9" * 4400), "damaged"),
        (TEXT.replace("Íñigo", ""), "“name” is missing"),
        (TEXT.replace('"name"', '"name":"Ana","name"'), "“name” is missing or makes no sense"),
        (TEXT.replace("sample", "other"), "not a Tachos Edu file"),
        (b"\x89PNG\xff", "not a Tachos Edu file"),
        ("[" * 4000, "not a Tachos Edu file"),
        (TEXT + " " * 5000, "5 kB"),
    ],
    ids=range(12),
)
def test_a_refusal_names_its_cause(data, said):
    with pytest.raises(TachosError) as caught:
        NOTE.read(data, name)
    assert said in caught.value.text("en")
    assert NOTE.read_or(data, name, "nobody") == "nobody"
    assert NOTE.is_newer(data) == (said == "newer")
