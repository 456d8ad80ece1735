"""What happens in the game. Nothing here draws or sounds. Lengths are pixels, and speeds pixels a step."""
