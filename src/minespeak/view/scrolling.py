"""Following a focus through more rows, columns or items than a screen can show."""


def scrolled(first: int, room: int, focus: int, total: int) -> range:
    """Which of 1 to `total` to show. It moves from `first` only to keep `focus` off the edge."""
    room = max(1, min(room, total))
    margin = 1 if room > 2 else 0
    first = max(min(first, focus - margin), focus + margin - room + 1)
    first = max(1, min(first, total - room + 1))
    return range(first, first + room)
