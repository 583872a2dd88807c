"""The specialists that come with asdt. Each is also a distribution of its own."""
