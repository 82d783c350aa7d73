"""What happens at the keyboard, through a real pseudo-terminal."""

import os
import signal
import subprocess
import sys

import psutil
import pytest

if sys.platform == "win32":
    pytest.skip("Windows has no pseudo-terminals", allow_module_level=True)

import termios

from tests.support.terminal import (
    BACKSPACE,
    EASY_GAME,
    ENTER,
    NO_MODEL,
    PROGRAM,
    TAB,
    Terminal,
    ctrl,
)
from trainer.history.log import Log
from trainer.judge.rulings import Rulings

pytestmark = pytest.mark.slow
POLITE_SIGNALS = (signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)
FRUIT = ("drill", "--category", "Fruit")
GAME = (*EASY_GAME, "--bots", "2", "--hints", "--seed", "1")


def logged(home):
    return Log(home, print).attempts()


def is_restored(terminal):
    modes, last = termios.tcgetattr(terminal.child.child_fd)[3], terminal.output.rindex
    has_left_the_screen = last(b"\x1b[?1049l") > last(b"\x1b[?1049h")
    is_cooked = modes & termios.ECHO and modes & termios.ICANON
    return is_cooked and has_left_the_screen and not terminal.screen.cursor.hidden


def test_a_whole_game_through_the_screen_then_a_drill(home, encoder_folder):
    with Terminal(*GAME, env={}) as terminal:
        terminal.see("race to type an example")
        answered = terminal.start().play_to_the_end()
        terminal.see(f"You win!(?s:.*)Face-offs won: {len(answered)} of {len(answered)}")
        assert len(answered) >= 3
        assert [(a.category_key, a.outcome) for a in logged(home)] == [
            (category.key, "won") for category in answered
        ]
        terminal.send(ctrl("d"))
        terminal.start().see("Weak spots · 1 of 20")
        terminal.send(ctrl("c"))
        assert terminal.exit_status() == 0


def test_the_model_judges_an_unlisted_answer_and_only_its_own_process_has_torch(encoder_folder):
    with Terminal(*FRUIT, env={}) as terminal:
        terminal.see("model loading")
        terminal.see_no("model loading")
        terminal.start().send("overripe mango" + ENTER)
        terminal.see("✓ “overripe mango” accepted")
        if sys.platform == "linux":
            screen, (model,) = psutil.Process(terminal.child.pid), terminal.children()
            assert [any("torch" in m.path for m in p.memory_maps()) for p in (screen, model)] == [
                False,
                True,
            ]


def test_keys_in_one_burst_are_two_answers(home):
    with Terminal("drill", "--variety", "--category", "Fruit") as terminal:
        terminal.start().send(f"pearx{BACKSPACE}{ENTER}plum{ENTER}")
        terminal.see("2 of 5 different answers")
        terminal.send(TAB)
        terminal.see("No answer")
    assert [each.text for each in logged(home)[0].tries] == ["pear", "plum"]


def test_a_pasted_answer_is_judged_but_not_timed(home):
    with Terminal(*FRUIT) as terminal:
        terminal.start().send(f"\x1b[200~mango\x1b[201~{ENTER}")
        terminal.see(r"accepted \(pasted, so not timed\)")
    assert [(a.answer, a.total_ms) for a in logged(home)] == [("mango", None)]


def test_keys_still_being_typed_do_not_dismiss_the_results():
    with Terminal(*FRUIT, "--count", "1") as terminal:
        terminal.start().send("fig" + ENTER)
        terminal.see("Drill over")
        terminal.send(f"quince and {TAB}yams{ENTER}{ENTER}")
        terminal.see("Hold Ctrl")
        assert "Drill over" in terminal.text and terminal.child.isalive()


@pytest.mark.parametrize("ending", ["ctrl-c", "closed", *POLITE_SIGNALS, signal.SIGKILL])
def test_however_it_ends_no_child_stays_and_finished_answers_are_saved(
    home, encoder_folder, ending
):
    with Terminal(*FRUIT, env={}) as terminal:
        terminal.start().send("fig" + ENTER)
        terminal.see("“fig” accepted")
        processes = [psutil.Process(terminal.child.pid), *terminal.children()]
        assert len(processes) >= 2  # at a first start, a third one fills the cache
        if ending == "closed":
            terminal.child.ptyproc.fileobj.close()
            terminal.child.wait()
        else:
            terminal.send(ctrl("c")) if ending == "ctrl-c" else terminal.child.kill(ending)
            terminal.exit_status()
        if ending in ("ctrl-c", *POLITE_SIGNALS):
            assert is_restored(terminal)
        _, alive = psutil.wait_procs(processes, timeout=5)
        assert all(process.status() == psutil.STATUS_ZOMBIE for process in alive)
    assert [attempt.answer for attempt in logged(home)] == ["fig"]


@pytest.mark.parametrize("stop", ["ctrl-z", signal.SIGSTOP])
def test_a_stopped_process_comes_back_paused_and_that_prompt_gives_no_time(home, stop):
    with Terminal(*FRUIT) as terminal:
        terminal.start()
        terminal.send(ctrl("z")) if stop == "ctrl-z" else terminal.child.kill(stop)
        while psutil.Process(terminal.child.pid).status() != psutil.STATUS_STOPPED:
            terminal.read(0.1)
        terminal.watch(2)
        assert stop != "ctrl-z" or is_restored(terminal)
        terminal.child.kill(signal.SIGCONT)
        terminal.see("Enter go on")
        terminal.send(ENTER)
        terminal.see("type an answer")
        terminal.send("fig" + ENTER)
        terminal.see("“fig” accepted")
        terminal.send("\x1b[1089;5u")  # Ctrl-C on a Cyrillic layout
        assert terminal.exit_status() == 0 and is_restored(terminal)
    assert logged(home)[0].untimed == "paused"


def test_escape_pauses_and_other_spellings_of_keys_work_as_the_plain_ones():
    with Terminal(*FRUIT) as terminal:
        terminal.start().send("\x1b")
        terminal.see("Paused")
        terminal.send(ENTER)
        terminal.see("type an answer")
        terminal.send("\x1b[57442;5ukiwi oops\x17\x7fx\x1b[127;2u\x1b[13;2u")
        terminal.see("“kiwi” accepted")


def test_an_answer_typed_when_asked_about_being_away_counts(home):
    options = ("--latency", "60", "--spread", "0", "--flip-seconds", "0.3", "--hints")
    with Terminal(*options, "--bots", "2", "--seed", "1") as terminal:
        category = terminal.start().next_face_off()
        terminal.see("Were you away")
        terminal.send(category.hints()[0] + ENTER)
        terminal.see("accepted")
    assert logged(home)[0].answer == category.hints()[0]


def test_the_line_for_examples_takes_a_paste_and_can_be_cleared(cli):
    with Terminal(*FRUIT, "--count", "1") as terminal:
        terminal.start().send("fig" + ENTER)
        terminal.see("Drill over")
        terminal.send(f"{ctrl('a')}oops{ctrl('u')}\x1b[200~wumpa, snozzberry\x1b[201~{ENTER}")
        terminal.see("Added 2 answers")
    assert [cli("judge", "Fruit", text).code for text in ("wumpa", "snozzberry")] == [0, 0]


def test_a_window_too_small_pauses_and_says_so_and_the_game_is_kept(home):
    with Terminal(*FRUIT) as terminal:
        terminal.start().resize(120, 40)
        terminal.see("^ {21}› .type an answer")
        terminal.resize(60, 20)
        terminal.see(r"too small \(60x20\)")
        terminal.resize(80, 24)
        terminal.see("Enter go on")
        assert "Fruit" not in terminal.text
        terminal.send(ENTER)
        terminal.see("Fruit")
        terminal.send("fig" + ENTER)
        terminal.see("“fig” accepted")
    assert logged(home)[0].untimed == "paused"


@pytest.mark.parametrize("env", [{"LANG": "C"}, {"NO_COLOR": "1"}])
def test_it_is_playable_without_unicode_or_color(env):
    with Terminal(*GAME, env=NO_MODEL | env) as terminal:
        terminal.answer(terminal.start().next_face_off())
        terminal.see("accepted")
        assert terminal.output.isascii() == ("LANG" in env)
        cells = [cell for row in terminal.screen.buffer.values() for cell in row.values()]
        colors = {color for cell in cells for color in (cell.fg, cell.bg)} - {"default"}
        assert all(color[:2] == color[2:4] == color[4:] for color in colors) == ("NO_COLOR" in env)


def test_a_letter_from_a_latin_1_terminal_is_read_as_that():
    with Terminal("drill", "--category", "Vegetable") as terminal:
        terminal.start().send("jalapeño\r".encode("latin-1"))
        terminal.see("“jalapeño” accepted")


def test_markup_is_shown_and_stored_as_plain_text(home):
    with Terminal(*FRUIT) as terminal:
        terminal.start().send(f"[bold]x[/]{ENTER}")
        terminal.see(r"“\[bold\]x\[/\]” refused")
        terminal.send(f"[/]{ENTER}{TAB}")
        terminal.see("No answer")
    assert [each.text for each in logged(home)[0].tries] == ["[bold]x[/]", "[/]"]


def test_with_no_model_it_says_so_once_and_a_refusal_can_be_overruled_for_good(home):
    with Terminal(*FRUIT, "--count", "2") as terminal:
        terminal.see("Judging by the answer books")
        terminal.start().send("wumpa" + ENTER)
        terminal.see("refused as unknown")
        terminal.send(ctrl("o"))
        terminal.see("accepted by your ruling")
        terminal.see(r"2 of 2(?s:.*)░")  # the clock is running
        terminal.send("wumpa" + ENTER)
        terminal.see("Drill over")
    assert [attempt.outcome for attempt in logged(home)] == ["answered"] * 2


def test_the_results_mend_the_log_and_add_to_an_own_book(home, tmp_path, cli):
    deck = tmp_path / "mine.txt"
    deck.write_text("Sneetch Name\n")
    with Terminal("drill", "--deck", deck, "--count", "1") as terminal:
        terminal.start().send(f"sylvester{ENTER}{TAB}")
        terminal.see("Enter goes on")
        terminal.send(ENTER)
        terminal.see("missed it a moment ago")
        terminal.send(ctrl("n"))
        terminal.see("Drill over")
        terminal.send("\x1b[B" + ctrl("o"))
        terminal.see("Overruled: “sylvester” is right")
        terminal.send(ctrl("e"))
        terminal.see("now in the book")
    assert [(a.outcome, a.overruled) for a in logged(home)] == [("answered", True)]
    assert not Rulings(home, print).all()  # the book has taken the ruling's place
    assert "sylvester" in cli("deck", "show", deck, "--json").out


def test_where_nothing_can_be_saved_the_drill_goes_on_and_says_so(home):
    home.write_text("a file where the folder should be")
    with Terminal(*FRUIT) as terminal:
        terminal.start().send("fig" + ENTER)
        terminal.see("NOT SAVING(?s:.*)“fig” accepted")
        terminal.see("2 of 5")


@pytest.mark.parametrize("command", ["play", "drill", "daily"])
def test_with_no_terminal_it_says_so_and_exits_with_2(command):
    ran = subprocess.run([*PROGRAM, command], input="", capture_output=True, text=True)
    assert (ran.returncode, ran.stdout) == (2, "") and "needs a terminal" in ran.stderr


def test_with_the_model_downloaded_no_process_touches_the_network(tmp_path, encoder_folder):
    calls = tmp_path / "calls"
    (tmp_path / "sitecustomize.py").write_text(
        "import sys\n"
        f"calls = open({str(calls)!r}, 'a', buffering=1)\n"
        "print('watching', file=calls)\n"
        "NETWORK = ('socket.connect', 'socket.getaddrinfo', 'socket.gethostbyname')\n"
        "sys.addaudithook(lambda name, args: name in NETWORK and print(name, args, file=calls))\n"
    )
    with Terminal(*FRUIT, env={"PYTHONPATH": os.fspath(tmp_path)}) as terminal:
        terminal.see("model loading")
        terminal.see_no("model loading")
        assert "books only" not in terminal.text
    assert set(calls.read_text().splitlines()) == {"watching"}


def test_with_no_network_and_no_model_it_says_so_and_plays_on_the_books(tmp_path):
    offline = {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": os.fspath(tmp_path / "hub")}
    with Terminal(*FRUIT, env=offline) as terminal:
        terminal.see("books only(?s:.*)HF_HUB_OFFLINE")
        terminal.start().send("fig" + ENTER)
        terminal.see("“fig” accepted")
