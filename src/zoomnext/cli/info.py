"""`zoomnext info`."""

from dataclasses import asdict

from zoomnext import __version__
from zoomnext.cli import options


def info(weights: options.Weights = None) -> None:
    """Describe a model and this machine's devices."""
    import torch

    from zoomnext.model.cost import count_flops, count_parameters
    from zoomnext.runtimes.devices import available_devices, native_precisions
    from zoomnext.weights.loading import load_model
    from zoomnext.weights.locating import bundled_names, locate_weights

    path = locate_weights(weights)
    network = load_model(path)
    total, encoder = count_parameters(network), count_parameters(network.encoder)
    rows = {
        "weights": path,
        **asdict(network.config),
        "view sizes": ", ".join(map(str, network.preprocessing.sides)),
        "resize": network.preprocessing.resize,
        "parameters": f"{total / 1e6:.3f} M, of which {encoder / 1e6:.3f} M in the encoder",
        "GFLOPs": f"{count_flops(network) / 1e9:.1f} a picture, attention included",
        "devices": "; ".join(
            f"{x} ({', '.join(native_precisions(x))})" for x in available_devices()
        ),
        "bundled models": ", ".join(bundled_names()),
        "versions": f"zoomnext {__version__}, torch {torch.__version__}",
    }
    for name, value in rows.items():
        if value is not None:
            print(f"{name:<16}{value}")
