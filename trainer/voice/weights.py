"""Loading Whisper into transformers' own modules, in 8 bits and without a peak in memory."""

import warnings
from pathlib import Path
from typing import Any

import torch
from safetensors import safe_open
from torch import Tensor, nn
from transformers import WhisperConfig, WhisperForConditionalGeneration

_EMBEDDINGS = "model.decoder.embed_tokens.weight"


def load_whisper(folder: Path, attention: str, quantized: bool) -> Any:
    """from_pretrained would hold every 32-bit weight at once, which is 290 MB more."""
    config = WhisperConfig.from_json_file(folder / "config.json")
    config._attn_implementation = attention
    with torch.device("meta"):
        model = WhisperForConditionalGeneration(config).eval().requires_grad_(False)

    def read(name: str) -> Tensor:
        # A map of its own for each tensor, so that its pages go when it does.
        with safe_open(folder / "model.safetensors", "pt") as file:
            weight: Tensor = file.get_tensor(_EMBEDDINGS if name == "proj_out.weight" else name)
        # A bias is copied, or it may keep 2 MB of the file mapped: 270 MB in all.
        return weight.to(torch.float32, copy=weight.dim() == 1)

    for name, module in list(model.named_modules()):
        weights = {key: read(f"{name}.{key}") for key, _ in module.named_parameters(recurse=False)}
        module.load_state_dict(weights, strict=False, assign=True)
        if quantized and isinstance(module, nn.Linear):
            model.set_submodule(name, _in_8_bits(module))
            module.to("meta")
    model.model.decoder.embed_tokens.half()  # they were trained in 16 bits, so nothing is lost
    return model


def _in_8_bits(linear: nn.Linear) -> nn.Module:
    from torch.ao.nn.quantized.dynamic import Linear

    if torch.backends.quantized.engine == "none":  # as on Apple silicon, until one is chosen
        torch.backends.quantized.engine = "qnnpack"
    weight = linear.weight.detach()
    scales = torch.maximum(weight.amax(1), -weight.amin(1)).clamp(min=1e-8) / 127
    with warnings.catch_warnings(action="ignore"):  # torch means to move these to another package
        small = Linear(1, 1)  # type: ignore[no-untyped-call]
        zeros = torch.zeros(len(weight), dtype=torch.long)
        small.set_weight_bias(
            torch.quantize_per_channel(weight, scales, zeros, 0, torch.qint8), linear.bias
        )
    return small
