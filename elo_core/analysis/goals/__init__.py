"""What it takes to reach a goal, under any system that rates a chess event."""
