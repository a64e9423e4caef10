"""Find the length of a packed text, without unpacking it."""


def unpacked_length(text: str) -> int:
    frames = []
    length = 0  # So far, inside the newest open bracket.
    for place, character in enumerate(text):
        if character == "[":
            frames.append((length, int(text[place - 1])))
            length = 0
        elif character == "]":
            before, times = frames.pop()
            length = before + times * length
        elif character.isalpha():
            length += 1
    return length
