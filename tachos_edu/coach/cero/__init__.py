"""Coaching for Tachos en Cero."""
