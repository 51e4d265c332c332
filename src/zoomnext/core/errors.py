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


def fault_of_one_file(path: object, error: Exception) -> UnreadableFileError:
    """Whatever a decoder or an odd picture raises must cost that file alone, not the whole job."""
    if isinstance(error, UnreadableFileError):
        return error
    cause = f"it could not be processed ({type(error).__name__}: {error}). Save it again"
    if isinstance(error, MemoryError):
        cause = "there is not enough memory for it. Shrink it, or use a larger machine"
    return UnreadableFileError(path, cause)


ALL_DONE, SOME_FAILED, NOTHING_DONE = 0, 1, 2  # exit statuses
