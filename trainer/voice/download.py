"""The recognizer's place on disk."""

from trainer.hub import HubModel

WHISPER = HubModel(
    "the speech recognizer", "whisper.json", "ANOMIA_VOICE_MODEL", "download --voice"
)
