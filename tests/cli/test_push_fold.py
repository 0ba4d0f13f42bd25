import pytest

from cli.main import run


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("flag", "cause"),
    [
        ("--lock=", "--lock is empty"),
        ("--big-blind=1e-320", "A stack, in big blinds,"),
        ("--ante=nan", "`nan`"),
        ("--small-blind=inf", "`inf`"),
    ],
)
def test_odd_values_for_pushfold(flag, cause, capsys):
    assert run(["pushfold", "--stacks", "10,10", flag]) == 2
    assert cause in capsys.readouterr().err
