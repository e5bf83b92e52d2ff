"""Hankerson, Karabina and Menezes's curves, and their check against Weil descent."""
