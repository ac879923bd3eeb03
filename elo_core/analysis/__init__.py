"""Questions that take many games or many calculations to answer."""
