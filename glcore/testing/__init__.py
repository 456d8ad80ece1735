"""Simulation, frame comparison and the pytest plugin."""
