from scheduler.pool import spread


def test_parts_within_parts_come_back_in_order():
    def book(first):
        return list(spread(abs, range(first, first + 9)))

    assert list(spread(book, iter(range(40)))) == [list(range(first, first + 9)) for first in range(40)]
