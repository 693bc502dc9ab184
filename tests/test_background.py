import threading

from wordelper_gui.engine.errors import InputError
from wordelper_gui.state.background import Derived


def test_new_inputs_cancel_the_old_work_and_hide_its_result():
    gate = threading.Event()

    def compute(name):
        if name == "new":
            gate.wait()
        yield name
        while name == "old":
            yield None

    started = threading.Event()
    derived = Derived(compute, started.set)
    old = derived.task("old")
    started.wait()
    assert derived.task("old").latest == "old"
    new = derived.task("new")
    assert new.latest is None
    assert old.wait(30)
    gate.set()
    assert new.wait(30)
    assert new.latest == "new"


def test_an_error_becomes_a_message():
    def compute():
        raise InputError("Too long.")

    task = Derived(compute, lambda: None).task()
    task.wait()
    assert task.error == "Too long."
