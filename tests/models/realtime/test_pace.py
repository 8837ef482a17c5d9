from funfair.models.realtime.pace import FIRST_WAIT_SECONDS, LATE_FRAMES_ALLOWED, Pace

ALLOWED = 1 / 64
ON_TIME = ALLOWED
LATE = 2 * ALLOWED
QUICK = ALLOWED / 8
SLOW = ALLOWED / 3


def run(pace, frames, since_last, drawing=SLOW):
    for _ in range(frames):
        pace.note_frame(since_last, drawing, ALLOWED)
    return pace.wants_half_resolution


def halved():
    pace = Pace()
    assert run(pace, LATE_FRAMES_ALLOWED + 1, LATE)
    return pace


def test_a_few_late_frames_are_let_pass():
    pace = Pace()
    assert not run(pace, LATE_FRAMES_ALLOWED, LATE)
    assert run(pace, 1, LATE)


def test_a_stall_now_and_then_changes_nothing():
    pace = Pace()
    for _ in range(100):
        assert not run(pace, 1, 100 * LATE)
        assert not run(pace, 2, ON_TIME)


def test_a_long_time_on_time_does_not_excuse_later_lateness():
    pace = Pace()
    assert not run(pace, 1000, ON_TIME)
    assert run(pace, LATE_FRAMES_ALLOWED + 1, LATE)


def test_a_picture_that_is_on_time_only_because_it_is_halved_stays_halved():
    assert run(halved(), 10_000, ON_TIME, SLOW)


def test_a_picture_that_is_quick_but_still_late_stays_halved():
    assert run(halved(), 10_000, LATE, QUICK)


def test_full_resolution_comes_back_with_time_to_spare_and_each_time_later():
    pace = halved()
    frames = round(FIRST_WAIT_SECONDS / ON_TIME)
    for wait in (frames, 2 * frames, 4 * frames):
        assert run(pace, wait - 1, ON_TIME, QUICK)
        assert not run(pace, 1, ON_TIME, QUICK)
        assert run(pace, LATE_FRAMES_ALLOWED + 1, LATE)
