"""The parts that any game gets from its rules alone. The other games replace some of them."""
