from pathlib import Path

import pytest


@pytest.mark.slow
def test_bench_compares_a_recipe_with_the_baseline(run, cache):
    arguments = "--recipe", "smoke", "--device", "cpu", "--only", "openvino-fp32", "--rounds", 1
    lines = run("bench", *arguments).stdout.splitlines()
    assert lines[0].startswith("smoke, with random weights")
    headings, _, baseline, ours = ([x.strip() for x in line.split("|")] for line in lines[2:])
    assert (baseline[1], ours[1].split()[0]) == ("baseline", "openvino-fp32")
    assert baseline[headings.index("gain")] == "1.00x"
    drift = headings.index("mean drift")
    assert float(baseline[drift]) == 0 < float(ours[drift]) < 1e-4
    assert not cache.exists()


def test_bad_requests_are_refused_before_any_timing(run, tiny_weights, tmp_path):
    exported = Path(__file__).parents[1] / "formats" / "export-1.onnx"
    for arguments, message in [
        ((tiny_weights, "--only", "fastest"), "--only fastest"),
        ((tiny_weights, "--recipe", "smoke"), "not both"),
        ((tiny_weights, tmp_path), "is a folder"),
        ((tiny_weights, tmp_path / "missing.jpg"), "missing.jpg"),
        ((exported,), "exported from"),
    ]:
        assert message in run("bench", "--weights", *arguments, status=2).stderr
