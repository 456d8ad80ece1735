"""Running a game: the loop, input, scenes, tasks, saves and recordings."""
