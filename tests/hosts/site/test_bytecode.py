import zipfile

from tachos_edu.hosts.site.inside.bytecode import Bytecode


def test_what_one_page_compiled_the_next_does_not(tmp_path):
    with zipfile.ZipFile(archive := str(tmp_path / "library.zip"), "w") as packed:
        packed.writestr("one.py", "ten = 3 + 7")
    first = Bytecode(b"")
    first.compile_ahead(archive, "one.py")
    second = Bytecode(first.to_keep())
    exec(second.compiled(f"{archive}/one.py", b"never read"), names := {})
    assert names["ten"] == 10
    assert (first.to_keep(), second.to_keep()) == (None, None)


def test_damaged_bytecode_is_dropped():
    assert Bytecode(b"{damaged").by_path == {}
