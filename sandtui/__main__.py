"""`python -m sandtui`."""

from sandtui.cli import main

raise SystemExit(main())
