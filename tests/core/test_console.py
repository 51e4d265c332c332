import shlex
import sys

import pytest

from zoomnext.core.console import quoted


@pytest.mark.parametrize(
    ("word", "shown"),
    [
        (r"runs\moths\best.safetensors", r"runs\moths\best.safetensors"),
        (r"C:\My photos\it's", '"C:\\My photos\\it\'s"'),
        ("R&D", '"R&D"'),
        ("D:\\card 1\\", '"D:\\card 1\\\\"'),
        ('say "a"', '"say \\"a\\""'),
        ("", '""'),
    ],
)
def test_a_suggested_word_is_quoted_for_the_systems_shell(word, shown, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    assert shlex.split(quoted(word)) == [word]
    monkeypatch.setattr(sys, "platform", "win32")
    assert quoted(word) == shown
