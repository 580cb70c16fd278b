"""`python -m boardwidgets`, for a Python whose commands are not on the PATH."""

from boardwidgets.cli import main

if __name__ == "__main__":
    main()
