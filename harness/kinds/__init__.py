"""The four kinds of op. Each makes cases, answers them, and says how they split and shrink."""
