"""The small language in which known files state regions and bounds."""
