"""Works out known entries from what a backend does around its findings."""
