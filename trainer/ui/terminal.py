"""Running the app in a real terminal, and leaving that terminal sane however the app ends."""

import asyncio
import codecs
import gc
import signal
import sys
from contextlib import suppress
from functools import partial

from textual.app import App


def _as_latin_1(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("latin-1"), error.end


def _mend_textual(app: App[None]) -> None:
    if sys.platform == "win32":
        return
    from textual.drivers import linux_driver

    # Textual ends the app on a byte that is not UTF-8, as an older terminal sends for "ñ".
    codecs.register_error("as_latin_1", _as_latin_1)
    decoder = partial(codecs.getincrementaldecoder("utf-8"), "as_latin_1")
    vars(linux_driver)["getincrementaldecoder"] = lambda _: decoder
    # Under the kitty protocol, Ctrl-C on a layout that is not Latin is no longer Ctrl-C.
    for flag in ("DISAMBIGUATE_ESCAPE_CODES", "REPORT_ALL_KEYS", "REPORT_ASSOCIATED_TEXT"):
        vars(linux_driver)[f"KITTY_{flag}"] = 0

    class Driver(linux_driver.LinuxDriver):
        def _sigcont_application(self, *_: object) -> None:
            # After SIGSTOP, Textual would set the terminal up twice, and never restore it.
            if self._auto_restart and not self._must_signal_resume:
                self.suspend_application_mode()
                self._must_signal_resume = True
            super()._sigcont_application()

    app.driver_class = Driver


def run(app: App[None]) -> None:
    """Run until the player quits, or the process is told to end."""
    _mend_textual(app)
    sys.setswitchinterval(0.001)  # the thread that stamps keys must not wait long for its turn
    gc.freeze()  # a full collection over the libraries and the history would stall a frame

    async def until_ended() -> None:
        for name in ("SIGTERM", "SIGINT", "SIGHUP", "SIGQUIT"):
            with suppress(NotImplementedError, AttributeError):  # Windows has no such handlers
                asyncio.get_running_loop().add_signal_handler(getattr(signal, name), app.exit)
        await app.run_async(mouse=False)

    asyncio.run(until_ended())
