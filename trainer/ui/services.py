"""What every live screen can reach, and how it stands."""

from typing import NamedTuple

from trainer.judge.model.client import ModelProcess
from trainer.play.session import Session
from trainer.ui.notices import Notices
from trainer.ui.styled_text import Line, rail
from trainer.voice.client import Listener

_MODEL = {"loading": "model loading", "ready": "", "absent": "books only"}
_LISTENER = {"loading": "voice loading", "listening": "", "off": "voice off"}


class Services(NamedTuple):
    """The session, its child processes and the notices, which all outlive a screen."""

    session: Session
    model: ModelProcess
    listener: Listener | None  # None for a player who types
    notices: Notices

    def top_rail(self, title: Line) -> Line:
        """The title, and beside it whatever is not working as usual."""
        unsaved = "NOT SAVING" if self.session.player.log.unsaved else ""
        voice = _LISTENER[self.listener.state] if self.listener else ""
        return rail(title, " · ".join(filter(None, (unsaved, voice, _MODEL[self.model.state]))))
