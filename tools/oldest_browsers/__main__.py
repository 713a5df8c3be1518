import sys

from tools.oldest_browsers import complaints, newer_features

sys.exit("\n".join(complaints(newer_features())) or 0)
