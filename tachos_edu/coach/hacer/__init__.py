"""Coaching for Hacer 10 y 20."""
