"""Nothing is lost in writing a file. Other platforms are stood in for by what their Python does."""

import errno
import os
import stat
import threading
from pathlib import Path

import pytest
from typer.testing import CliRunner

from game.cli.main import app
from game.engine.orders import PickOrder
from game.files import records
from game.files.folders import SHIPPED, new_folder, write_atomically, write_new
from game.files.records import Journal
from game.schema import InputError
from tests.mechastellar.suits import duel, move


def full_disk(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_failed_save_leaves_no_file_to_take_the_name(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        patch.setattr(Path, "write_bytes", full_disk)
        with pytest.raises(OSError, match=r"yard\.yaml"):
            write_new(tmp_path, "Yard", ".yaml", "text")
        assert Journal.of(duel()).save_in(tmp_path) is None
    assert list(tmp_path.iterdir()) == []
    assert [write_new(tmp_path, "Yard", ".yaml", "text").name for _ in range(2)] == ["yard.yaml", "yard-2.yaml"]


def test_a_save_forces_the_file_and_then_its_folder_to_disk(tmp_path, monkeypatch):
    forced = []
    monkeypatch.setattr(os, "fsync", lambda handle: forced.append(stat.S_ISDIR(os.fstat(handle).st_mode)))
    write_atomically(tmp_path / "a", "text")
    assert forced == ([False] if os.name == "nt" else [False, True])


def test_each_order_is_forced_to_disk_on_another_thread(monkeypatch):
    battle = duel()
    journal = Journal.of(battle)
    journal.save_in()
    go_on = threading.Event()
    threads = []
    monkeypatch.setattr(os, "fsync", lambda _: threads.append(threading.current_thread()) or go_on.wait(60))
    battle.apply(move((11, 10)))
    assert journal.on_disk and not threads  # a batch's record is not forced
    journal.force_to_disk()
    battle.apply(move((12, 10)))
    assert not journal.on_disk
    go_on.set()
    journal.wait_for_disk()
    assert journal.on_disk and threads and threading.current_thread() not in threads


def test_a_disk_that_fails_to_keep_an_order_is_reported_and_made_up_for(monkeypatch):
    battle = duel()
    journal = Journal.of(battle)
    journal.save_in()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        journal.force_to_disk()
        journal.wait_for_disk()
    assert journal.error == "No space left on device"
    battle.apply(PickOrder("end", "a1"))
    journal.wait_for_disk()
    assert not journal.error and records.read(journal.path).steps == battle.steps


def test_a_name_that_a_folder_has_is_passed_over_on_windows(tmp_path, monkeypatch):
    real = os.open

    def windows_open(path, *more, **named):
        if os.path.isdir(path):
            raise PermissionError(errno.EACCES, "Permission denied", str(path))
        return real(path, *more, **named)

    monkeypatch.setattr(os, "open", windows_open)
    assert [new_folder(tmp_path, "Yard").name for _ in range(2)] == ["yard", "yard-2"]
    assert write_new(tmp_path, "Yard", "", "text").name == "yard-3"


def test_a_read_only_folder_is_tried_once_on_windows(tmp_path, monkeypatch):
    tries = []

    def denied(path, *_, **__):
        tries.append(path)
        assert len(tries) < 5
        raise PermissionError(errno.EACCES, "Permission denied", str(path))

    with monkeypatch.context() as patch:
        patch.setattr(os, "open", denied)
        patch.setattr(Path, "open", denied)
        with pytest.raises(PermissionError, match=r"yard\.yaml"):
            write_atomically(tmp_path / "yard.yaml", "text")
    assert len(tries) == 1


@pytest.mark.parametrize(
    "command",
    [
        "sheet yard.yaml --out yard.yaml",
        "sheet yard --out ./yard.yaml",
        "sheet yard.txt --out yard.txt",
        "sheet yard.yaml --out link.html",
        "cards wing.yaml --out wing.yaml",
        "cards wing.yaml --out lancer.yaml",
        "generate --out yard.yaml",
        "import room.dd2vtt --out room.dd2vtt",
    ],
)
def test_no_output_overwrites_an_input(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {
        "yard.yaml": "size: [48, 48]\n",
        "yard.txt": "size: [48, 48]\n",
        "lancer.yaml": "name: Lancer\nframe: 2\nrole: gunner\n",
        "wing.yaml": "units: [lancer.yaml]\n",
        "room.dd2vtt": (SHIPPED / "tests/data/room.dd2vtt").read_text(),
    }
    for name, text in files.items():
        Path(name).write_text(text)
    os.link("yard.yaml", "link.html")
    with pytest.raises(InputError, match="choose another name"):
        CliRunner().invoke(app, command.split(), catch_exceptions=False)
    assert {name: Path(name).read_text() for name in files} == files


def test_a_page_may_replace_an_older_page(tmp_path):
    (out := tmp_path / "sheet.html").write_text("old")
    CliRunner().invoke(app, ["sheet", "crossroads", "--out", str(out)], catch_exceptions=False)
    assert "Crossroads" in out.read_text()
