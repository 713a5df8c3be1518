"""Coaching for Tachos Rivales."""
