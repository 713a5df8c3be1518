"""Coaching for Tachos."""
