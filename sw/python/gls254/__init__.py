"""GLS254: a constant-time library, a Zbc unit, and the tools that compare them."""
