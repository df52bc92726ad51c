"""Run the command as `python -m missiondeck`."""

from missiondeck.cli.main import main

if __name__ == "__main__":
    main()
