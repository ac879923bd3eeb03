"""What can be asked under FIDE's rules."""
