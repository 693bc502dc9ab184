"""An action as plain data. Apart from the Actions, so that a view needs no session to hold one."""

from typing import NamedTuple


class Action(NamedTuple):
    name: str
    arguments: tuple[object, ...] = ()

    def given(self, value: object) -> "Action":
        """With what the user typed or chose as its last argument."""
        return Action(self.name, (*self.arguments, value))
