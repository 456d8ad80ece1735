"""The `glcore` command, one module a subcommand."""
