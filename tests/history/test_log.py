import os
import random
import shutil
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from tests.history.samples import another_copy, attempt, outputs_together, read, to_csv
from trainer.errors import InputError
from trainer.history import schema
from trainer.history.log import Log, LogUnavailableError

WRITER = """
from pathlib import Path
from tests.history.samples import attempt
from trainer.history.log import Log
log = Log(Path(args[0]), print)
"""
# One parent forks every victim, since starting Python 200 times would take most of a minute.
KILLS = """
import os, random, signal, time
rng = random.Random(7)
for turn in range(200):
    heard, told = os.pipe()
    if (child := os.fork()) == 0:
        os.write(told, b"ready\\n")
        for number in range(turn * 1000, turn * 1000 + 1000):
            log.save(attempt(number))
            if not log.unsaved:
                os.write(told, b"r1-%d\\n" % number)
        os._exit(0)
    os.close(told)
    with open(heard) as confirmed:
        confirmed.readline()
        if turn % 2:
            print(confirmed.readline(), end="", flush=True)
        time.sleep(rng.uniform(0, 0.01))
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        print(confirmed.read(), end="", flush=True)
"""


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def log(home, warnings):
    return Log(home, warnings.append)


def execute(log, statement):
    with closing(sqlite3.connect(log.path)) as db, db:
        return db.execute(statement).fetchall()


def test_attempts_come_back_whole_and_in_order_of_time(log):
    earlier_elsewhere = attempt(2, when="2026-03-14T20:00:00+09:00")
    for each in (attempt(1), attempt(0), earlier_elsewhere):
        log.save(each)
    assert log.attempts() == [earlier_elsewhere, attempt(0), attempt(1)]
    assert log.attempts(with_tries=False)[1] == attempt(0, tries=())


def test_saving_an_attempt_again_mends_it(log):
    log.save(attempt(1))
    log.save(attempt(1, outcome="lost"))
    assert log.attempts() == [attempt(1, outcome="lost")]


def test_reading_no_history_stores_nothing(log, home):
    assert log.attempts() == []
    assert not home.exists()


def test_a_forgotten_answer_is_gone_from_the_file(log):
    log.add([attempt(1, answer="embarrassing"), attempt(2)])
    log.forget([attempt(1)])
    assert log.attempts() == [attempt(2)]
    assert b"embarrassing" not in log.path.read_bytes()


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork and SIGKILL")
@pytest.mark.slow
def test_after_200_kills_every_confirmed_attempt_is_there(log, home, warnings):
    killer = another_copy(WRITER + KILLS, home)
    confirmed = killer.communicate()[0].splitlines()
    assert killer.returncode == 0 and len(confirmed) >= 100
    assert set(confirmed) <= {each.id for each in log.attempts()}
    assert execute(log, "PRAGMA integrity_check") == [("ok",)]
    assert warnings == [] and not list(home.glob("*corrupt*"))


def test_two_copies_can_write_at_once(log, home):
    code = """print(flush=True); input()
for number in range(int(args[1]), 120, 2):
    log.save(attempt(number))
assert log.flush() is None"""
    outputs_together([another_copy(WRITER + code, home, first) for first in (0, 1)])
    assert log.attempts() == [attempt(number) for number in range(120)]


def test_on_a_full_disk_play_goes_on_with_one_warning_and_catches_up_later(log, home):
    pytest.importorskip("resource")
    log.save(attempt(0))
    code = """import resource
_, most = resource.getrlimit(resource.RLIMIT_FSIZE)
resource.setrlimit(resource.RLIMIT_FSIZE, (log.path.stat().st_size, most))
for number in range(1, 60):
    log.save(attempt(number))
assert log.unsaved
resource.setrlimit(resource.RLIMIT_FSIZE, (most, most))
log.save(attempt(60))"""
    said = another_copy(WRITER + code, home).communicate()[0].splitlines()
    assert len(said) == 1 and said[0].startswith("Not saving your history")
    assert log.attempts() == [attempt(number) for number in range(61)]


def test_with_no_folder_to_write_in_play_goes_on_and_says_so(log, home, warnings):
    home.write_text("in the way")
    log.save(attempt(1))
    log.save(attempt(2))
    assert warnings == ["Not saving your history: a file is where its folder should be."]
    assert log.attempts() == []
    home.unlink()
    assert log.flush() is None
    assert log.attempts() == [attempt(1), attempt(2)]


def without_page(sound, number):
    return sound[: 4096 * (number - 1)] + b"\xff" * 4096 + sound[4096 * number :]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda sound: b"not a database" * 100,
        lambda sound: sound[: len(sound) // 2],
        lambda sound: sound[:4096] + b"\xff" * (len(sound) - 4096),
        lambda sound: sound.replace(b"category_key", b"categorx_key"),
        lambda sound: sound.replace(b"CREATE TABLE", b"CREATE \xccABLE"),
        lambda sound: sound[:60] + bytes(4) + sound[64:],
        *(partial(without_page, number=number) for number in (1, 2, 4, 6)),
    ],
    ids=[
        *("other", "cut", "overwritten", "layout", "garbled-layout", "version"),
        *("header", "root", "index", "rows"),
    ],
)
def test_a_corrupt_history_is_kept_aside_and_every_readable_row_saved(log, home, warnings, spoil):
    attempts = [attempt(number, answer=f"<{number}>") for number in range(100)]
    kept = []
    for _ in range(2):
        log.add(attempts)
        kept.append(spoil(log.path.read_bytes()))
        log.path.write_bytes(kept[-1])
        whole_pages = kept[-1][: len(kept[-1]) // 4096 * 4096]
        assert log.attempts() == [each for each in attempts if each.answer.encode() in whole_pages]
        log.path.unlink()
    assert sorted(path.read_bytes() for path in home.glob("*corrupt*")) == sorted(kept)
    assert len(warnings) == 2 and "is kept as" in warnings[0]


@pytest.mark.parametrize(
    "change",
    [
        "\"when\" = '2026-0x'",
        "\"when\" = '2026-02-30T10:00:00+00:00'",
        "total_ms = -5",
        "opponent_ms = -27479",
        "first_key_ms = 'soon'",
        "key_gap_ms = x'01'",
        "difficulty = CAST(x'ff64' AS TEXT)",
        "outcome = 'blank'",
        "input = 'kdys'",
        "category = ' '",
        "coached = 7",
    ],
)
def test_one_spoiled_row_does_not_cost_the_others(log, home, warnings, change):
    log.add([attempt(1), attempt(2)])
    execute(log, f"UPDATE attempts SET {change} WHERE id = 'r1-1'")
    assert log.attempts() == [attempt(2)]
    assert "Leaving out" in warnings[0] and not log.copies()
    log.forget_all()
    assert execute(log, "SELECT * FROM attempts") == []


@pytest.mark.slow
def test_whatever_is_read_after_random_damage_can_be_exported_and_imported(log):
    log.add([attempt(number) for number in range(60)])
    sound, rng = log.path.read_bytes(), random.Random(3)
    for _ in range(300):
        spoiled = bytearray(sound)
        for _ in range(rng.choice([1, 5, 40])):
            spoiled[rng.randrange(100, len(sound))] = rng.randrange(256)
        log.path.write_bytes(spoiled)
        found = log.attempts()
        assert len(found) > 10
        assert [each.id for each in read(to_csv(found))] == [each.id for each in found]


def test_an_older_history_that_cannot_be_updated_is_still_read_whole(log, home):
    pytest.importorskip("resource")
    shutil.copytree(Path(__file__).parent / "fixtures" / "version-1", home)
    before = log.path.read_bytes()
    code = """import resource
resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
print(log.attempts())"""
    said = another_copy(WRITER + code, home).communicate()[0]
    assert log.path.read_bytes() == before and not log.copies()
    assert said == f"{log.attempts()}\n" != "[]\n"


def test_a_history_from_a_newer_version_is_refused_untouched(log, home, warnings):
    log.save(attempt(1))
    execute(log, "PRAGMA user_version = 99")
    before = log.path.read_bytes()
    with pytest.raises(InputError, match="newer anomia-train"):
        log.attempts()
    log.save(attempt(2))
    assert "newer anomia-train" in warnings[0]
    assert {path: path.read_bytes() for path in home.iterdir()} == {log.path: before}


def with_step(monkeypatch, *statements):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, statements])


def test_a_migration_takes_a_backup_first(log, home, monkeypatch):
    log.save(attempt(1))
    with monkeypatch.context() as later:
        with_step(later, "UPDATE attempts SET answer = 'migrated'")
        assert log.attempts() == [attempt(1, answer="migrated")]
    (backup,) = home.glob("*backup")
    backup.replace(log.path)
    assert log.attempts() == [attempt(1)]


def test_a_failing_migration_is_not_damage_and_changes_nothing(log, home, warnings, monkeypatch):
    log.save(attempt(1))
    before = log.path.read_bytes()
    with_step(monkeypatch, "DELETE FROM attempts", "ALTER TABLE missing ADD COLUMN mood")
    with pytest.raises(LogUnavailableError, match="updating it to this version failed"):
        log.attempts()
    log.save(attempt(2))
    assert "Not saving" in warnings[0]
    assert log.path.read_bytes() == before
    assert len(list(home.iterdir())) == 2  # the history and one backup
