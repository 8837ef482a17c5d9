"""Cache Noisettes: slide the squirrels until every nut is in a hole."""
