"""Many short-lived things: pools, particle systems and trails."""
