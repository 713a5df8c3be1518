import pytest

from tests.support.classes import class_server


@pytest.fixture(scope="session")
def shared_room(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    with class_server(folder, "--pupils", 200) as room:
        room.folder = folder
        yield room


@pytest.fixture
def room(shared_room):
    """A running server. Each test makes its own class in it."""
    yield shared_room
    shared_room.close_pages()
