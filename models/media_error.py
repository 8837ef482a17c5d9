"""The error that pictures and sounds share."""


class MediaError(Exception):
    """A picture or a sound can't be used. The message follows its name: "is damaged", say."""
