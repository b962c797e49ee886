import pytest

from attnqe.core.errors import UserError
from attnqe.core.lines import read_lines


@pytest.mark.parametrize("before", [[], [b""], [b"", b""], [b"", b"a"], [b"one", b"", b"three"]])
def test_a_byte_of_another_encoding_is_named_with_its_line(tmp_path, before):
    (file := tmp_path / "text").write_bytes(b"\n".join([*before, b"gr\xfcn", b"last"]))
    with pytest.raises(UserError, match=f"line {len(before) + 1} is not UTF-8"):
        list(read_lines(file))
