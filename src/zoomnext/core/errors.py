"""The errors that a user can fix. Each message names the file, the cause and the remedy."""


class ZoomNextError(Exception):
    """Something about the user's files, settings or machine stops the work."""


class UnreadableFileError(ZoomNextError):
    """One picture, video or label cannot be read. A batch records it and goes on."""

    def __init__(self, path: object, cause: str) -> None:
        super().__init__(path, cause)
        self.path = path
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.path}: {self.cause}"


ALL_DONE, SOME_FAILED, NOTHING_DONE = 0, 1, 2  # exit statuses
