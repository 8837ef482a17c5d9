"""Which pictures to encode for an estimate of a file's size, and what follows from them."""

import math

from attrs import frozen


@frozen
class SamplePlan:
    """Short runs of neighbouring pictures, spread evenly over a file.

    A file mostly stores how each picture differs from the one before. So the runs are written
    end to end, and then only the first picture of each. The difference between those two files is
    the cost of the steps inside the runs.

    Attributes:
        pictures: The number of pictures in the whole file.
        runs: The number of runs.
        run_length: The number of pictures in each.
    """

    pictures: int
    runs: int
    run_length: int

    @property
    def is_worthwhile(self) -> bool:
        """Whether the samples are less work than the whole file."""
        return self.pictures > self.runs * (self.run_length + 1)

    @property
    def starts(self) -> list[int]:
        """The first picture of each run, from 0. Each run is somewhere in its own share."""
        share = self.pictures / self.runs
        starts = []
        for run in range(self.runs):
            # The golden ratio keeps the runs from falling in step with anything that repeats.
            place = (0.5 + run * (math.sqrt(5) - 1) / 2) % 1
            starts.append(int(run * share + place * (share - self.run_length)))
        return starts

    @property
    def sampled(self) -> list[int]:
        """Every picture of every run, in order."""
        return [start + step for start in self.starts for step in range(self.run_length)]

    def whole_size(self, *, runs: int, starts: int, one: int, fresh_pictures: int) -> int:
        """Return the bytes of the whole file.

        Args:
            runs: The bytes of a file of all the runs.
            starts: The bytes of a file of the first picture of each run.
            one: The bytes of a file of one picture.
            fresh_pictures: How many of the whole file's pictures owe nothing to the one before.
        """
        step = max(runs - starts, 0) / (self.runs * (self.run_length - 1))
        size = round(one * fresh_pictures + step * (self.pictures - fresh_pictures))
        return max(size, runs)  # a slide show changes between the runs, and never inside one


def extrapolated_size(at_half_scale: int, measured: int, enlargement: float) -> int:
    """Return the bytes at a larger scale, supposing that each doubling multiplies them alike."""
    doubling = max(measured / at_half_scale, 1)
    return round(measured * math.pow(doubling, math.log2(enlargement)))
