import re
from pathlib import Path

import pytest

TEXT = (Path(__file__).parents[1] / "README.md").read_text(encoding="utf-8")
CODE, OUTPUT = (re.findall(f"```{kind}\n(.*?)```", TEXT, re.DOTALL) for kind in ("python", "text"))


@pytest.mark.parametrize(("code", "output"), list(zip(CODE, OUTPUT, strict=True)), ids=range(len(CODE)))
def test_an_example_prints_what_is_shown(code, output, capsys):
    exec(code, {})
    assert capsys.readouterr().out == output
