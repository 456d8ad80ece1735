"""Simulation, frame comparison, video and the pytest plugin."""
