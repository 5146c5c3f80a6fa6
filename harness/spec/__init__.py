"""YAML files in, frozen specs, profiles and known entries out."""
