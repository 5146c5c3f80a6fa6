"""The laws that samplers' draws must follow."""
