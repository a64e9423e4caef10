"""Cover a square floor, all but one square, with L-shaped tiles."""

Square = tuple[int, int]
Tile = list[Square]


def cover(x: int, y: int, size: int, hole: Square) -> list[Tile]:
    """The tiles for a floor whose top left square is (x, y)."""
    if size == 1:
        return []
    half = size // 2
    tiles, middle_tile = [], []
    for right, down in (0, 0), (1, 0), (0, 1), (1, 1):
        left, top = x + right * half, y + down * half
        if 0 <= hole[0] - left < half and 0 <= hole[1] - top < half:
            tiles += cover(left, top, half, hole)
        else:
            corner = (x + half - 1 + right, y + half - 1 + down)
            middle_tile.append(corner)
            tiles += cover(left, top, half, corner)
    return [*tiles, middle_tile]
