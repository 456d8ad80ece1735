"""What changes over time: the camera, tweens and animations."""
