"""`python -m harness` is `op-harness`."""

from harness.cli import main

if __name__ == "__main__":
    main()
