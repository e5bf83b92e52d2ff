"""The Zbc unit as IP: its configurations, and the proofs and checks of a design."""
