# The signer's firmware.
