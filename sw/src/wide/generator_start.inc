/* Generated from the model in vectors/. Do not edit: run `make generate`. */
0x71b9e10c67dbd1a6, 0x2c227491ff85dd1b, 0x2797326b759db262, 0x2cfaf83d9370482c, 0x78fe28a860fcb2e2, 0x1efb8b1959ca5a6d, 0x9336789ea52b68b8, 0x7001094323b44190
