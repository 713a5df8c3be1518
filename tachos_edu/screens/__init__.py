"""Controllers: plain objects that make a scene and answer taps. No widget, socket or thread."""
