"""The inputs, oracles, bounds and relations that the bundled specs name: a folder a family."""
