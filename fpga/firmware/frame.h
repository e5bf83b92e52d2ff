/* Frames on the serial line. They carry keys, so no branch or address depends on their contents. */
#ifndef FRAME_H
#define FRAME_H

#include <stddef.h>
#include <stdint.h>

#include "protocol.h"

enum { CHECKSUM_SIZE = 4 };

typedef struct {
    size_t len;
    uint8_t number, command;
    _Alignas(4) uint8_t payload[MAX_PAYLOAD + CHECKSUM_SIZE];
} request;

typedef struct {
    size_t len;
    uint32_t cycles;
    uint8_t payload[MAX_PAYLOAD];
} reply;

/* Waits for a frame, showing `leds`, and LED_BUSY too while bytes are coming. Gives STATUS_OK,
 * STATUS_DAMAGED or STATUS_OVERSIZED. */
status frame_receive(request *in, unsigned leds);

void frame_send(uint8_t number, status outcome, const reply *out);

#endif
