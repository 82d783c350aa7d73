"""The sentence encoder's place on disk."""

from trainer.hub import HubModel

ENCODER = HubModel("the judge's model", "encoder.json", "ANOMIA_MODEL", "download")
encoder_folder, download = ENCODER.folder, ENCODER.download
