"""A picture that fits a phone, in the colours of `hanoi draw`."""

from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

INK, FAINT, PALE = "#1d2430", "#8a93a3", "#e4e8ee"
PAPER, MARK, MARKED = "#ffffff", "#b83c00", "#ffd9c2"
DISKS = ["#f6c945", "#f59e57", "#f2808a", "#d79bea"]

WIDTH = 340
ZOOM = 1.25  # On a screen that has room.


class Canvas:
    def __init__(self, title: str, height: int) -> None:
        self.svg = Element(
            "svg",
            {
                "xmlns": "http://www.w3.org/2000/svg",
                "viewBox": f"0 0 {WIDTH} {height}",
                "width": f"{WIDTH * ZOOM:g}",
                "height": f"{height * ZOOM:g}",
                "font-family": "Arial, 'Liberation Sans', sans-serif",
                "font-size": "15",
                "text-anchor": "middle",
                "role": "img",
            },
        )
        self.add("title").text = title
        self.add("rect", width=WIDTH, height=height, fill=PAPER)

    def add(self, tag: str, **attributes: object) -> Element:
        element = SubElement(self.svg, tag)
        for name, value in attributes.items():
            if isinstance(value, float):
                value = round(value, 1)
            element.set(name.replace("_", "-"), str(value))
        return element

    def text(
        self, x: float, y: float, words: object, fill: str = INK
    ) -> None:
        """Centred on the point."""
        self.add("text", x=x, y=y + 5, fill=fill).text = str(words)

    def line(
        self, *points: float, colour: str = FAINT, width: int = 2
    ) -> None:
        self.add(
            "polyline",
            points=" ".join(f"{number:g}" for number in points),
            fill="none",
            stroke=colour,
            stroke_width=width,
        )

    def box(
        self, x: float, y: float, width: float, height: float, fill: str
    ) -> Element:
        """Centred on the point."""
        return self.add(
            "rect",
            x=x - width / 2,
            y=y - height / 2,
            width=width,
            height=height,
            rx=4,
            fill=fill,
            stroke=INK,
        )

    def circle(
        self, x: float, y: float, radius: int, fill: str
    ) -> None:
        self.add("circle", cx=x, cy=y, r=radius, fill=fill, stroke=INK)

    def save(self, name: str) -> None:
        indent(self.svg)
        text = tostring(self.svg, encoding="unicode")
        Path(f"{name}.svg").write_text(text + "\n", encoding="utf-8")
