"""Pictures, documents and animations."""
