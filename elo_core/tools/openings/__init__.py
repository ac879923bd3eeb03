"""Which of my openings is the strongest, and which needs study?"""
