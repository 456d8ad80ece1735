"""What happens in a mission. Nothing here draws or sounds."""
