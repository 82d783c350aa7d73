"""The printable page for game night."""

from collections.abc import Mapping, Sequence
from html import escape
from itertools import accumulate

from trainer.textfile import sanitize

MARK = '<meta name="generator" content="anomia-train">'  # tells a sheet from any other file
CARDS, WORDS = 36, 10  # as many as fit one page
_NAMES_WIDTH = 155  # characters, which make two lines
_STYLE = """
@page { margin: 14mm; }
body { font: 10pt/1.3 system-ui, sans-serif; color: #111; background: #fff;
       max-width: 182mm; margin: 0 auto; }
@media screen { body { padding: 10mm; } }
h1 { font-size: 19pt; margin: 0; }
h2 { font-size: 12pt; margin: 5mm 0 1mm; border-bottom: 1.5pt solid; }
p { margin: 1mm 0 2mm; color: #444; }
ul { list-style: none; margin: 0; padding: 0; }
li { display: flex; gap: 3mm; padding: 0.6mm 0; border-bottom: 0.5pt solid #ccc;
     break-inside: avoid; overflow-wrap: anywhere; }
.cards { columns: 2; column-gap: 9mm; }
.cards li { justify-content: space-between; }
.cards b { text-align: right; flex: none; max-width: 55%; }
.words b { flex: 0 0 19mm; }
.words span { font-size: 8.5pt; }
"""


def _text(words: str) -> str:
    return escape(sanitize(words))


def _some(names: Sequence[str]) -> str:
    fitting = sum(end <= _NAMES_WIDTH for end in accumulate(len(name) + 2 for name in names))
    return ", ".join(names[:fitting]) + " and more" * (fitting < len(names))


def sheet(title: str, go_tos: Mapping[str, str], words: Mapping[str, Sequence[str]]) -> str:
    """`go_tos` has an answer by card name, and `words` the cards that each word wins."""
    cards = (f"<li><span>{_text(name)}</span> <b>{_text(a)}</b></li>" for name, a in go_tos.items())
    winners = (
        f"<li><b>{_text(word)}</b> <span>{len(names)} cards: {_text(_some(names))}</span></li>"
        for word, names in words.items()
    )
    lines = [
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
        MARK,
        '<meta name="viewport" content="width=device-width">',
        f"<title>Game night</title>\n<style>{_STYLE}</style>",
        "<h1>Game night</h1>",
        "<p>Read their card, not yours. Blurt, because a wrong answer is free.</p>",
        f'<h2>{_text(title)}</h2>\n<ul class="cards">',
        *cards,
        "</ul>",
    ]
    if words:
        lines += ['<h2>Words that win many cards</h2>\n<ul class="words">', *winners, "</ul>"]
    return "\n".join([*lines, "</html>\n"])
