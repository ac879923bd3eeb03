"""Questions as typed values. A field is declared once, and options, controls and link keys follow from it."""
