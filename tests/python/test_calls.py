"""Every call of the C interface has a row in calls.txt, and Python has what its column names."""

import inspect

import pytest

import hexad
from support import declarations, public_names


def test_every_c_function_is_listed_once():
    assert sorted(f"hexad_{name}" for name in public_names("C")) == sorted(declarations())


@pytest.mark.parametrize("name", public_names("Python"))
def test_python_offers_the_call(name):
    path, _, parameter = name.partition(":")
    *owners, member = path.split(".")
    owner = hexad
    for part in owners:
        owner = getattr(owner, part)
    if parameter:
        assert parameter in inspect.signature(getattr(owner, member)).parameters
    elif inspect.isclass(owner):
        classes = [it for it in owner.__mro__ if it is not object]
        assert any(member in {*vars(it), *inspect.get_annotations(it)} for it in classes)
    else:
        assert hasattr(owner, member)
