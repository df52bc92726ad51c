"""Recognise what can become data. Each reader gives nothing unless it is sure."""
