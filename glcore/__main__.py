"""`python -m glcore` is the `glcore` command."""

from glcore.cli.main import main

raise SystemExit(main())
