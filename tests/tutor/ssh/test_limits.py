from tutor.ssh import limits
from tutor.ssh.limits import Throttle


def test_the_wait_doubles_up_to_a_limit_for_one_target_only():
    guard = Throttle()
    assert [guard.begin("ann") for _ in range(8)] == [0, 0.5, 1, 2, 4, 8, 8, 8]
    assert guard.begin("bob") == 0


def test_a_right_code_or_a_long_pause_clears_the_wait():
    now = [0]
    guard = Throttle(lambda: now[0])
    for name in ("ann", "bob", "cy"):
        guard.begin(name)
    guard.reset("ann")
    now[0] = 599
    assert (guard.begin("ann"), guard.begin("bob")) == (0, 0.5)
    now[0] = 601
    assert guard.begin("cy") == 0


def test_only_the_latest_targets_are_remembered(monkeypatch):
    monkeypatch.setattr(limits, "MOST_REMEMBERED", 2)
    guard = Throttle()
    for name in ("ann", "bob", "ann", "cy"):
        guard.begin(name)
    assert (guard.begin("ann"), guard.begin("bob")) == (1, 0)
