"""Reads a PDF back: its pages with poppler, and its drawing operators with zlib."""

import math
import re
import subprocess
import zlib

import numpy as np

NUMBER = rb"(-?[\d.]+) "


def tool(*words):
    return subprocess.run(words, check=True, capture_output=True).stdout


class Pdf:
    def __init__(self, path):
        self.path = path
        streams = re.findall(rb"stream\n(x.*?)\nendstream", path.read_bytes(), re.S)
        inflated = [zlib.decompress(stream) for stream in streams]
        self.drawing = b"".join(each for each in inflated if re.match(rb"1 0 0 -1 0 ", each))
        self.pages = tool("pdftotext", "-raw", path, "-").decode().split("\f")[:-1]

    def page_sizes(self):
        info = tool("pdfinfo", "-l", "9999", self.path).decode()
        return {
            (round(float(w)), round(float(h)))
            for w, h in re.findall(r"size: +(\S+) x (\S+) pts", info)
        }

    def thinnest_line(self):
        return min(map(float, re.findall(NUMBER + rb"w\n", self.drawing)))

    def smallest_type(self):
        matrices = re.findall(NUMBER * 6 + b"Tm", self.drawing)
        return round(min(math.hypot(float(m[2]), float(m[3])) for m in matrices), 2)

    def colours(self):
        """As shares of white: one for a grey, and three for any other."""
        operators = re.findall(rb"((?:[\d.]+ )+)(?:g|G|rg|RG)\b", self.drawing)
        return {tuple(sorted(set(map(float, each.split())))) for each in operators}

    def fonts(self):
        """Each name, and whether it is embedded."""
        rows = [line.split() for line in tool("pdffonts", self.path).decode().splitlines()[2:]]
        return {row[0].split("+")[-1]: row[-5] == "yes" for row in rows}

    def margins(self, page):
        """The white at the left, right, top and bottom, in points. None for a blank page."""
        number = str(page)
        image = tool("pdftoppm", "-gray", "-r", "72", "-f", number, "-l", number, self.path)
        width, height = map(int, image.split()[1:3])
        ink = np.frombuffer(image[-width * height :], np.uint8).reshape(height, width) < 250
        columns, rows = np.flatnonzero(ink.any(0)), np.flatnonzero(ink.any(1))
        if not rows.size:
            return None
        return columns[0], width - 1 - columns[-1], rows[0], height - 1 - rows[-1]
