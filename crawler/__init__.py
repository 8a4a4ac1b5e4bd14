"""Site to captures. A crawl takes visits and gives results; it stores nothing."""
