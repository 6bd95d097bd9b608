"""Plays the running window's first game as a screen reader would. The argument is the program, which solves the board."""

import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from typing import TypeVar

import pyatspi
from gi.repository import Atspi, GLib

Found = TypeVar("Found")
PATIENCE_SECONDS = 60
CELL = re.compile(r"Row \d, column \d: (empty|\d)")


def descendants(node: Atspi.Accessible) -> Iterator[Atspi.Accessible]:
    node.clear_cache()
    yield node
    for child in filter(None, node):
        yield from descendants(child)


def nodes() -> Iterator[Atspi.Accessible]:
    desktop = pyatspi.Registry.getDesktop(0)
    desktop.clear_cache()
    for application in filter(None, desktop):
        if application.name == "sudoku":
            yield from descendants(application)


def wait_for(what: str, look: Callable[[], Found | None]) -> Found:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if found := look():
                return found
        except (GLib.Error, IndexError):
            pass  # The tree changed in the middle of the walk.
        time.sleep(0.05)
    sys.exit(f"Gave up waiting for {what}, among {[(node.getRoleName(), node.name) for node in nodes()]}")


def find(what: str, test: Callable[[Atspi.Accessible], bool]) -> Atspi.Accessible:
    return wait_for(what, lambda: list(filter(test, nodes())))[-1]


def named(role: Atspi.Role, start: str) -> Atspi.Accessible:
    return find(f"'{start}'", lambda node: node.getRole() == role and node.name.startswith(start))


def press(role: Atspi.Role, start: str) -> None:
    named(role, start).queryAction().doAction(0)


def hear(words: str) -> None:
    """Waits until they are in what is spoken for the focus: its name and its description."""

    def is_spoken(node: Atspi.Accessible) -> bool:
        return node.getState().contains(pyatspi.STATE_FOCUSED) and words in f"{node.name} {node.description}"

    find(f"the words '{words}'", is_spoken)


def read_board() -> str | None:
    cells = [CELL.match(node.name) for node in nodes() if node.getRole() == pyatspi.ROLE_TABLE_CELL]
    digits = "".join(cell[1].replace("empty", ".") for cell in cells if cell)
    return digits if len(digits) == 16 else None


def play(program: str) -> None:
    press(pyatspi.ROLE_PUSH_BUTTON, "Play")
    hear("Please type a nickname.")
    named(pyatspi.ROLE_ENTRY, "Nickname").queryEditableText().setTextContents("Ada")
    find("the typed name", lambda node: node.getRole() == pyatspi.ROLE_ENTRY and node.queryText().getText(0, -1) == "Ada")
    press(pyatspi.ROLE_PUSH_BUTTON, "Play")
    press(pyatspi.ROLE_PUSH_BUTTON, "Game 1, New")

    givens = wait_for("the board", read_board)
    press(pyatspi.ROLE_PUSH_BUTTON, "Check it")
    hear("still empty")
    solution = subprocess.run([program, "solve", "-"], input=givens, text=True, capture_output=True, check=True).stdout
    for index in (index for index, given in enumerate(givens) if given == "."):
        place = f"Row {index // 4 + 1}, column {index % 4 + 1}"
        named(pyatspi.ROLE_TABLE_CELL, place).queryComponent().grabFocus()
        hear(f"{place}: empty")
        press(pyatspi.ROLE_TOGGLE_BUTTON, f"{solution[index]},")
        hear(f"{place}: {solution[index]}")
    press(pyatspi.ROLE_PUSH_BUTTON, "Check it")
    hear("Well done, Ada!")

    press(pyatspi.ROLE_PUSH_BUTTON, "Games")
    hear("Game 1, Done")
    press(pyatspi.ROLE_MENU_ITEM, "File")
    leave = named(pyatspi.ROLE_MENU_ITEM, "Quit").queryAction()
    try:
        leave.doAction(0)
    except GLib.Error:
        pass  # The program may end before it has answered.


# By itself it gives a call less than a second, which a busy machine may need.
Atspi.set_timeout(PATIENCE_SECONDS * 1000, PATIENCE_SECONDS * 1000)
play(sys.argv[1])
