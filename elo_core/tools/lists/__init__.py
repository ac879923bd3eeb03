"""What is everyone's rating after these games?"""
