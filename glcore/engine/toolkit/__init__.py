"""Optional pieces that a game makes, updates and draws for itself. The loop knows none of them."""
