"""What is stored, and what queries return."""
