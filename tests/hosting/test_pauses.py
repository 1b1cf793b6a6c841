"""When a worker stops every table to collect its whole heap."""

from app.web.pauses import Heap


def looks(*seen, idle=False):
    heap = Heap(needed=100, size=100, load=10)
    return [heap.is_wasteful(size, load, idle) for size, load in seen]


def test_a_heap_that_stays_doubled_under_the_same_load_is_collected():
    assert looks((150, 10), (210, 10), (220, 10)) == [False, False, True]


def test_a_long_command_is_not_taken_for_garbage():
    assert not any(looks((500, 10), (110, 10), (500, 10)))


def test_tables_that_arrive_are_not_taken_for_garbage_and_hide_none():
    assert not any(looks((900, 100), (1000, 100), (1100, 100)))
    assert looks((300, 11), (300, 12)) == [False, True]


def test_a_little_garbage_is_collected_while_nobody_plays():
    assert looks((120, 3), (120, 3), idle=True) == [False, True]
