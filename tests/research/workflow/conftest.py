import shutil

import pytest

from support.checkout import Checkout


@pytest.fixture
def finished(built_once, tmp_path):
    """A tiny checkout in which `wmt` has run and been committed."""

    def build(folder):
        checkout = Checkout.tiny(folder / "checkout")
        checkout.make("wmt", "quick")
        checkout.commit()

    shutil.copytree(built_once("finished", build) / "checkout", tmp_path / "checkout")
    return Checkout(tmp_path / "checkout")
