import re
from pathlib import Path


def test_the_examples_run(capsys):
    text = (Path(__file__).parents[1] / "README.md").read_text(encoding="utf-8")
    one_game, batch = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
    exec(one_game, {})
    assert capsys.readouterr().out.count("player_") == 4
    exec(batch, {})
    assert "1." in capsys.readouterr().out
