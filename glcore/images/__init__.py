"""Image files, textures, and the documents that art tools write beside them."""
