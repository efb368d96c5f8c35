"""What a subclass adds to an object, which a copy or a pickle must keep."""

from types import MemberDescriptorType as Slot
from typing import Any


def attributes_of(instance: object, base: type) -> dict[str, Any]:
    """Its dictionary, and the slots of its classes below `base`."""
    found = dict(getattr(instance, "__dict__", {}))
    for kind in type(instance).__mro__:
        if kind not in base.__mro__:
            slots = (name for name, it in vars(kind).items() if isinstance(it, Slot))
            found.update(
                (name, getattr(instance, name)) for name in slots if hasattr(instance, name)
            )
    return found


def restore(instance: object, attributes: dict[str, Any]) -> None:
    for name, value in attributes.items():
        if isinstance(getattr(type(instance), name, None), Slot):
            object.__setattr__(instance, name, value)
        elif hasattr(instance, "__dict__"):
            vars(instance)[name] = value
